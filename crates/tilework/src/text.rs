//! Turns the bytes of a file into text, however it was saved.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Error, ErrorKind, Result};

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, and anything else as Latin-1.
/// Every kind of line ending becomes `\n`.
///
/// ```
/// assert_eq!(tilework::decode_text(b"caf\xe9\r\n")?, "café\n");
/// # Ok::<(), tilework::Error>(())
/// ```
///
/// # Errors
/// If the bytes are binary data, or break the encoding that their mark declares.
pub fn decode_text(bytes: &[u8]) -> Result<String> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess_encoding(bytes), 0));
    let Some(text) = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..])
    else {
        let message = format!("this is not valid {}; save it as UTF-8", encoding.name());
        return Err(Error::new(ErrorKind::Encoding, message));
    };
    if text.contains('\0') {
        let message = "this is binary data, not text";
        return Err(Error::new(ErrorKind::Encoding, message));
    }
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    })
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // Text has no zero bytes, except as the high half of a UTF-16 space, line end or Latin letter.
    let zeros = |half: usize| {
        let halves = bytes.iter().take(4096).skip(half).step_by(2);
        halves.filter(|&&byte| byte == 0).count()
    };
    match (zeros(0), zeros(1)) {
        (0, 1..) if bytes.len().is_multiple_of(2) => UTF_16LE,
        (1.., 0) if bytes.len().is_multiple_of(2) => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_reads_alike() {
        let text = "café\r\nthé\r";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            text.as_bytes(),
            &[b"\xef\xbb\xbf", text.as_bytes()].concat(),
            b"caf\xe9\nth\xe9\n",
            &little,
            &big,
            &[b"\xff\xfe", &little[..]].concat(),
            &[b"\xfe\xff", &big[..]].concat(),
        ] {
            assert_eq!(decode_text(bytes).unwrap(), "café\nthé\n", "{bytes:?}");
        }
    }

    #[test]
    fn binary_data_is_refused() {
        let error = decode_text(b"\0\0\x01\x02").unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Encoding);
    }
}
