//! Bytes to text, in the encodings that editors save.

use std::borrow::Cow;

use yore::code_pages::CP1251;

/// Decodes UTF-8, UTF-16 or Windows-1251. `None` for bytes that are not text.
pub(crate) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let text = match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        _ if bytes.contains(&0) => unmarked_utf16(bytes)?,
        _ => str::from_utf8(bytes).map_or_else(|_| CP1251.decode(bytes), Cow::from),
    };
    (!text.contains('\0')).then_some(text)
}

/// With no mark, the byte order shows by the zero in each ASCII character.
fn unmarked_utf16(bytes: &[u8]) -> Option<Cow<'static, str>> {
    let is_big_endian = zeros(bytes, 0) > zeros(bytes, 1);
    let text = utf16(bytes, if is_big_endian { u16::from_be_bytes } else { u16::from_le_bytes });
    // 8-bit text with a stray zero comes out with no two ASCII characters in a row.
    text.filter(|text| text.as_bytes().windows(2).any(<[u8]>::is_ascii))
}

fn zeros(bytes: &[u8], parity: usize) -> usize {
    bytes.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count()
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<Cow<'static, str>> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    Some(String::from_utf16_lossy(&units).into())
}
