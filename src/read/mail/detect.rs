//! Recognises e-mail by its header section.

use crate::error::{DataFormat, Error, ErrorDetails};
use crate::read::syntax::Syntax;

/// Returns an error for MHTML, which is a MIME message that holds a web page.
pub fn detect_mail_syntax(text: &str, extension_syntax: Option<Syntax>) -> Result<Option<Syntax>, Error> {
    let text = text.trim_start();
    let is_mbox = starts_with_separator(text.as_bytes());
    let lines = text
        .split(if text.contains('\n') { '\n' } else { '\r' })
        .skip(usize::from(is_mbox))
        .take_while(|line| !line.trim().is_empty());
    let mut fields = Vec::new();
    // Without this, the parser would drop a body that follows the header with no blank line.
    for line in lines.filter(|line| !line.starts_with([' ', '\t'])) {
        match line.split_once(':').filter(|_| is_header_line(line.as_bytes())) {
            Some(field) => fields.push(field),
            None if is_mbox || extension_syntax == Some(Syntax::Eml) && !fields.is_empty() => {}
            None => return Ok(None),
        }
    }
    let get_field =
        |expected: &str| fields.iter().find(|(name, _)| name.eq_ignore_ascii_case(expected)).map(|field| field.1);
    let has_any_field = |names: &[&str]| names.iter().any(|name| get_field(name).is_some());
    let is_related =
        get_field("content-type").is_some_and(|value| value.to_ascii_lowercase().contains("multipart/related"));
    if is_related
        && extension_syntax != Some(Syntax::Eml)
        && !is_mbox
        && !has_any_field(&["to", "received", "message-id"])
    {
        return Err(ErrorDetails::UnsupportedFormat { format: DataFormat::Mhtml }.into());
    }
    // A memo also starts with "From:" and "Subject:", but has no address.
    let is_message = has_any_field(&["received", "message-id", "mime-version"])
        && has_any_field(&["from", "subject", "content-type"])
        || get_field("from").is_some_and(|value| value.contains('@')) && has_any_field(&["subject", "to", "date"])
        || extension_syntax == Some(Syntax::Eml) && has_any_field(&["from", "subject", "content-type"]);
    Ok(if is_mbox { Some(Syntax::Mbox) } else { is_message.then_some(Syntax::Eml) })
}

/// Whether `bytes` starts with an mbox separator: "From ", a sender and a time, and then a header line. Many
/// programs do not escape "From " at the start of a body line.
pub fn starts_with_separator(bytes: &[u8]) -> bool {
    let first_break =
        if bytes.starts_with(b"From ") { bytes.iter().position(|byte| b"\r\n".contains(byte)) } else { None };
    let Some((line, rest)) = first_break.map(|offset| bytes.split_at(offset)) else { return false };
    let is_time = |window: &[u8]| matches!(window, [b'0'..=b'9', b':', b'0'..=b'9', b'0'..=b'9', b':' | b' ']);
    line.windows(5).any(is_time)
        && line.trim_ascii_end().last().is_some_and(u8::is_ascii_alphanumeric)
        && is_header_line(rest.strip_prefix(b"\r\n").unwrap_or(&rest[1..]))
}

fn is_header_line(line: &[u8]) -> bool {
    let name_length = line.iter().take_while(|&&byte| byte.is_ascii_graphic() && byte != b':').count();
    line.first().is_some_and(u8::is_ascii_alphabetic) && line.get(name_length) == Some(&b':')
}
