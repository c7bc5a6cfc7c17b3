//! Telling a whole file of a case from the other things that AOJ sends with status 200.

use super::client::FetchError;
use crate::base::encoding;
use crate::online::aoj::ApiError;
use crate::online::http::excerpt;

/// What AOJ's former server sent in place of a file that it did not have.
const NO_DATA: &[u8] = b"In preparation.";
/// What AOJ appends to a file that it has cut short.
const CUT_MARK: &[u8] = b"(terminated because of the limitation)";

/// Fails unless `body` is a whole file, of `listed_size` if that is given.
pub fn check(body: &[u8], listed_size: Option<u64>) -> Result<(), FetchError> {
    let content = body.trim_ascii();
    if is_error_text(content) {
        return Err(unexpected_reply(content));
    }
    if content.ends_with(CUT_MARK) {
        return Err(FetchError::BadReply("the server cut it short".into()));
    }
    match listed_size {
        Some(size) if !has_size(body, size) => Err(FetchError::BadReply(format!(
            "{} bytes came where {size} are listed (--any-size saves it all the same), starting {}",
            body.len(),
            excerpt(body)
        ))),
        _ => Ok(()),
    }
}

/// Whether `body` is what AOJ sends for a case that has no data.
pub fn is_placeholder(body: &[u8]) -> bool {
    let content = body.trim_ascii();
    content.is_empty() || content == NO_DATA
}

pub fn unexpected_reply(body: &[u8]) -> FetchError {
    FetchError::BadReply(format!("the server sent {} instead", excerpt(body)))
}

fn is_error_text(content: &[u8]) -> bool {
    let starts_with = |prefix: &str| {
        let start = content.get(..prefix.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(prefix.as_bytes()))
    };
    // Such as `/* Test case #3 for problem 1290 is not available. */`.
    let is_comment = starts_with("/*") && content.ends_with(b"*/") && !content.contains(&b'\n');
    let is_api_error =
        starts_with("[{") && serde_json::from_slice::<Vec<ApiError>>(content).is_ok();
    let is_web_page = starts_with("<!doctype html") || starts_with("<html");
    is_comment || is_api_error || is_web_page || content == NO_DATA
}

/// Whether `body` has this size, give or take its line ends. AOJ may have measured the file with LF
/// or CRLF, and with or without a final newline.
fn has_size(body: &[u8], size: u64) -> bool {
    let lines = encoding::normalise(body.into());
    let inner_line_ends = lines.iter().filter(|&&byte| byte == b'\n').count();
    let with_lf = lines.len();
    let with_crlf = with_lf + inner_line_ends;
    let mut sizes = vec![body.len(), body.trim_ascii_end().len(), with_lf, with_lf + 1, with_crlf];
    if body.contains(&b'\n') {
        sizes.push(with_crlf + 2);
    }
    sizes.into_iter().any(|possible| possible as u64 == size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_fits_give_or_take_the_line_ends() {
        let fitting =
            |body: &str| Vec::from_iter((0..12).filter(|&size| has_size(body.as_bytes(), size)));
        assert_eq!(fitting("a\nb\nc\n"), [5, 6, 7, 9]);
        assert_eq!(fitting("a\r\nb\r\nc"), [5, 6, 7, 9]);
        assert_eq!(fitting("abc"), [3, 4]);
    }
}
