//! What javac and java need to be told of a source: its file's name, and the class to start.

use itertools::Itertools;

pub struct Outline {
    /// javac refuses a public class in a file of another name.
    pub file_name: Option<String>,
    pub main_class: Option<String>,
}

#[derive(Default)]
struct Class {
    /// As the runtime calls it: `Outer$Inner`.
    name: String,
    is_public: bool,
    is_nested: bool,
    has_main: bool,
}

pub fn outline(source: &str) -> Outline {
    let words = words(source);
    let classes = classes(&words);
    let is_named = |class: &&Class| class.is_public && !class.is_nested;
    let with_main = classes.iter().filter(|class| class.has_main);
    let started =
        with_main.min_by_key(|class| (!is_named(class), class.name != "Main", class.is_nested));
    let package = match words.split_first() {
        Some((&"package", rest)) => rest.iter().take_while(|&&word| word != ";").join("") + ".",
        _ => String::new(),
    };
    Outline {
        file_name: classes.iter().find(is_named).map(|class| format!("{}.java", class.name)),
        main_class: started.map(|class| package + &class.name),
    }
}

fn classes(words: &[&str]) -> Vec<Class> {
    let mut classes: Vec<Class> = Vec::new();
    // For each open brace, the class that it is the body of.
    let mut open: Vec<Option<usize>> = Vec::new();
    for part in words.split_inclusive(|word| ["{", "}", ";"].contains(word)) {
        let outer = open.last().copied().flatten();
        match (part, class_name(part), outer) {
            ([.., "{"], Some(name), _) if open.is_empty() || outer.is_some() => {
                let prefix =
                    outer.map_or(String::new(), |outer| format!("{}$", classes[outer].name));
                let (is_public, is_nested) = (part.contains(&"public"), outer.is_some());
                open.push(Some(classes.len()));
                classes.push(Class { name: prefix + name, is_public, is_nested, has_main: false });
            }
            ([.., "{"], _, _) => {
                if let Some(outer) = outer {
                    classes[outer].has_main |= is_main(part);
                }
                open.push(None);
            }
            ([.., "}"], _, _) => drop(open.pop()),
            _ => {}
        }
    }
    classes
}

/// The name that `header` gives to a class, if it declares one.
fn class_name<'a>(header: &[&'a str]) -> Option<&'a str> {
    let is_name = |word: &str| word.starts_with(is_wordy);
    let mut pairs = header.iter().copied().tuple_windows();
    let declares = |&(keyword, name): &(&str, &str)| {
        ["class", "enum", "interface", "record"].contains(&keyword) && is_name(name)
    };
    pairs.find(declares).map(|(_, name)| name)
}

/// Whether `header` is that of a `static void main` that takes an array of strings.
fn is_main(header: &[&str]) -> bool {
    let Some(at) = header.windows(3).position(|three| three == ["void", "main", "("]) else {
        return false;
    };
    let parameters = header[at + 3..].split(|&word| word == ")").next().unwrap_or_default();
    let is_array = parameters.contains(&"[") || parameters.windows(3).contains(&&["."; 3][..]);
    let is_alone = !parameters.contains(&",");
    header[..at].contains(&"static") && parameters.contains(&"String") && is_array && is_alone
}

fn is_wordy(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Names and single marks, with no comments, strings or characters.
fn words(mut rest: &str) -> Vec<&str> {
    const PASSED_OVER: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut words = Vec::new();
    while let Some(first) = rest.chars().next() {
        if let Some((open, close)) = PASSED_OVER.iter().find(|pair| rest.starts_with(pair.0)) {
            rest = after(&rest[open.len()..], close, first != '/');
            continue;
        }
        let length = match is_wordy(first) {
            true => rest.find(|c| !is_wordy(c)).unwrap_or(rest.len()),
            false => first.len_utf8(),
        };
        if !first.is_whitespace() {
            words.push(&rest[..length]);
        }
        rest = &rest[length..];
    }
    words
}

/// What follows the first `close`.
fn after<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut characters = text.chars();
    loop {
        if let Some(rest) = characters.as_str().strip_prefix(close) {
            return rest;
        }
        match characters.next() {
            Some('\\') if has_escapes => drop(characters.next()),
            Some(_) => {}
            None => return "",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outlined(source: &str) -> [String; 2] {
        let source = source.replace("MAIN", "public static void main(String[] a) { }");
        let Outline { file_name, main_class } = outline(&source);
        [file_name, main_class].map(Option::unwrap_or_default)
    }

    #[test]
    fn the_public_class_starts_before_any_helper() {
        assert_eq!(outlined("class Main { MAIN } public final class B { MAIN }"), ["B.java", "B"]);
        assert_eq!(outlined("class A { MAIN } class Main { MAIN }"), ["", "Main"]);
        assert_eq!(outlined("package a.b; public\nenum E { X; MAIN }"), ["E.java", "a.b.E"]);
        assert_eq!(outlined("class A { public static class B { MAIN } }"), ["", "A$B"]);
        let annotated = r#"@SuppressWarnings({"a", "b"}) public class A { MAIN }"#;
        assert_eq!(outlined(annotated), ["A.java", "A"]);
    }

    #[test]
    fn only_a_real_main_counts() {
        let decoys =
            "void main(String[] a) {} static void main(int[] a) {} static void main(String a) {}";
        assert_eq!(
            outlined(&format!("public class A {{ {decoys} }} class B {{ MAIN }}")),
            ["A.java", "B"]
        );
        let varied = "class A { static public void main(final String... a) throws Exception {} }";
        assert_eq!(outlined(varied), ["", "A"]);
    }

    #[test]
    fn comments_and_strings_do_not_mislead() {
        let source = r#"/* public class Old { MAIN } */ // public class Older {
            class Helper { String a = "\" } public class X {", b = """
                " } public class Y { """; char c = '{', d = '\''; }
            public class Real { MAIN }"#;
        assert_eq!(outlined(source), ["Real.java", "Real"]);
    }
}
