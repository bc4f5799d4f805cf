//! Bytes to text, in the encodings that editors save.

use std::borrow::Cow;

use yore::code_pages::CP1251;

/// Decodes UTF-8, UTF-16 or Windows-1251. `None` for bytes that are not text.
pub(super) fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let text = match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        // With no mark, UTF-16 shows by the zero byte of each ASCII character.
        _ => match (zeros(bytes, 0), zeros(bytes, 1)) {
            (0, 0) => str::from_utf8(bytes).map_or_else(|_| CP1251.decode(bytes), Cow::from),
            (even, odd) if even > odd => utf16(bytes, u16::from_be_bytes)?,
            _ => utf16(bytes, u16::from_le_bytes)?,
        },
    };
    // A stray zero in 8-bit text reads as UTF-16 with next to no ASCII in it.
    let is_garbled = bytes.contains(&0) && !text.is_empty() && !has_ascii_pair(&text);
    (!is_garbled && !text.contains('\0')).then_some(text)
}

fn zeros(bytes: &[u8], parity: usize) -> usize {
    bytes.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count()
}

fn has_ascii_pair(text: &str) -> bool {
    text.as_bytes().windows(2).any(<[u8]>::is_ascii)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<Cow<'static, str>> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    Some(String::from_utf16_lossy(&units).into())
}
