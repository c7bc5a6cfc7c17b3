//! The classes of a Java source, as far as its words and braces show them.

use itertools::Itertools;

/// A source whose methods are in no class is given this one, through the name of its file.
const IMPLICIT_CLASS: &str = "Main";

pub struct Outline {
    /// javac refuses a public class in a file of another name.
    pub file_name: Option<String>,
    pub main_class: Option<MainClass>,
    pub has_several_mains: bool,
}

pub struct MainClass {
    /// Its name as the runtime calls it, such as `a.b.Outer$Inner`.
    pub name: String,
    /// Whether its method is `static void main(String[])`, which every Java can start.
    pub is_classic: bool,
}

struct Class {
    /// Its name without its package, such as `Outer$Inner`.
    name: String,
    is_public: bool,
    is_nested: bool,
    main: Option<MainMethod>,
}

/// The runtime prefers the first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum MainMethod {
    Classic,
    /// It is not static, or takes no arguments.
    SinceJava21,
}

impl Class {
    fn names_its_file(&self) -> bool {
        self.is_public && !self.is_nested
    }
}

pub fn outline(source: &str) -> Outline {
    let words = words(source);
    let classes = classes(&words);
    let package = match words.split_first() {
        Some((&"package", rest)) => rest.iter().take_while(|&&word| word != ";").join("") + ".",
        _ => String::new(),
    };
    let with_main = classes.iter().filter(|class| class.main.is_some());
    let has_several_mains = with_main.clone().count() > 1;
    let started = with_main.min_by_key(|class| {
        (class.main, !class.names_its_file(), class.name != "Main", class.is_nested)
    });
    let naming = classes.iter().find(|class| class.names_its_file());
    Outline {
        has_several_mains,
        file_name: naming.map(|class| format!("{}.java", class.name)),
        main_class: started.map(|class| MainClass {
            name: package + &class.name,
            is_classic: class.main == Some(MainMethod::Classic),
        }),
    }
}

/// The classes that the runtime can be told to start, so none that is inside a method.
fn classes(words: &[&str]) -> Vec<Class> {
    let mut classes: Vec<Class> = Vec::new();
    // For each brace that is open, the index of the class that it is the body of.
    let mut open_braces: Vec<Option<usize>> = Vec::new();
    for part in words.split_inclusive(|word| ["{", "}", ";"].contains(word)) {
        if part.ends_with(&["}"]) {
            open_braces.pop();
        }
        if !part.ends_with(&["{"]) {
            continue;
        }
        let is_outermost = open_braces.is_empty();
        let outer = open_braces.last().copied().flatten();
        if let Some(name) = class_name(part).filter(|_| is_outermost || outer.is_some()) {
            let prefix = outer.map_or(String::new(), |outer| format!("{}$", classes[outer].name));
            open_braces.push(Some(classes.len()));
            classes.push(Class {
                name: prefix + name,
                is_public: part.contains(&"public"),
                is_nested: outer.is_some(),
                main: None,
            });
            continue;
        }
        let main = main_method(part);
        if is_outermost && main.is_some() {
            let main = Some(MainMethod::SinceJava21);
            return vec![Class {
                name: IMPLICIT_CLASS.into(),
                is_public: true,
                is_nested: false,
                main,
            }];
        }
        if let Some(outer) = outer {
            classes[outer].main = classes[outer].main.into_iter().chain(main).min();
        }
        open_braces.push(None);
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

/// The kind of `main` that `header` declares, if the runtime would start it.
fn main_method(header: &[&str]) -> Option<MainMethod> {
    let start = header.windows(3).position(|three| three == ["void", "main", "("])?;
    let modifiers = &header[..start];
    let parameters = header[start + 3..].split(|&word| word == ")").next().unwrap_or_default();
    let is_array = parameters.contains(&"[") || parameters.windows(3).contains(&&["."; 3][..]);
    let takes_strings = parameters.contains(&"String") && is_array && !parameters.contains(&",");
    if takes_strings && modifiers.contains(&"static") {
        return Some(MainMethod::Classic);
    }
    let can_be_started =
        !modifiers.contains(&"private") && (takes_strings || parameters.is_empty());
    can_be_started.then_some(MainMethod::SinceJava21)
}

fn is_wordy(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// The names and the single marks of a source. Comments and literal text are left out.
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

/// The text after the first `close` that no backslash escapes.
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
        let Outline { file_name, main_class, .. } = outline(&source);
        [file_name, main_class.map(|main| main.name)].map(Option::unwrap_or_default)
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
    fn the_mains_of_java_21_are_found() {
        assert_eq!(outlined("class A { void main() {} }"), ["", "A"]);
        assert_eq!(outlined("class Pair {} int n; void main() {}"), ["Main.java", "Main"]);
        assert_eq!(outlined("class A { private void main() {} }"), ["", ""]);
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
