//! The lines of the protocol.

/// The most text in one message. With the command, a channel and the prefix that a server adds, it fits 512 bytes.
pub(super) const MAX_TEXT: usize = 330;

#[derive(Debug, Default)]
pub(super) struct Message<'a> {
    /// The sender's services account, if the server tags it.
    pub(super) account: Option<&'a str>,
    pub(super) nick: &'a str,
    /// What follows the nick: `user@host`.
    pub(super) mask: &'a str,
    pub(super) command: &'a str,
    pub(super) params: Vec<&'a str>,
}

impl<'a> Message<'a> {
    pub(super) fn parse(line: &'a str) -> Self {
        let (mut message, mut rest) = (Self::default(), line.trim_end_matches(['\r', '\n']));
        let mut marked = |mark: char| {
            let (field, after) = rest.strip_prefix(mark)?.split_once(' ')?;
            rest = after.trim_start();
            Some(field)
        };
        message.account = marked('@')
            .and_then(|tags| tags.split(';').find_map(|tag| tag.strip_prefix("account=")));
        (message.nick, message.mask) =
            marked(':').map_or(("", ""), |prefix| prefix.split_once('!').unwrap_or((prefix, "")));
        let (middle, trailing) = rest
            .split_once(" :")
            .map_or((rest, None), |(middle, trailing)| (middle, Some(trailing)));
        let mut fields = middle.split(' ').filter(|field| !field.is_empty());
        message.command = fields.next().unwrap_or_default();
        message.params = fields.chain(trailing).collect();
        message
    }

    pub(super) fn param(&self, number: usize) -> &'a str {
        self.params.get(number).copied().unwrap_or_default()
    }

    pub(super) fn last(&self) -> &'a str {
        self.params.last().copied().unwrap_or_default()
    }
}

/// Which characters a server takes for the same.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Casemap {
    Ascii,
    Strict,
    #[default]
    Rfc1459,
}

impl Casemap {
    pub(super) fn fold(self, name: &str) -> String {
        let lower = |c: char| match (c, self) {
            ('[' | ']' | '\\', Self::Strict | Self::Rfc1459) => char::from(c as u8 + 32),
            ('~', Self::Rfc1459) => '^',
            _ => c.to_ascii_lowercase(),
        };
        name.chars().map(lower).collect()
    }
}

/// Cuts text into messages, between words where it can and never inside a character.
pub(super) fn split(mut text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    while text.len() > MAX_TEXT {
        let head = &text[..text.floor_char_boundary(MAX_TEXT)];
        let end = head
            .rfind(", ")
            .map(|at| at + 1)
            .or_else(|| head.rfind(' '))
            .filter(|&at| at > 0)
            .unwrap_or(head.len());
        lines.push(text[..end].to_owned());
        text = text[end..].trim_start();
    }
    lines.extend((!text.is_empty()).then(|| text.to_owned()));
    lines
}

/// Text without its marks for colour and emphasis, or any other control character.
pub(super) fn plain(text: &str) -> String {
    let mut parts = text.split('\x03');
    let first = parts.next().into_iter();
    let rest = parts.map(|part| part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ','));
    first.chain(rest).flat_map(str::chars).filter(|c| !c.is_control() || *c == '\t').collect()
}

/// The bytes for one line. Every line that is sent passes through here, so none can hold a second command.
pub(super) fn encode(line: &str) -> Vec<u8> {
    let line = line.replace(['\r', '\n', '\0'], " ");
    [&line.as_bytes()[..line.floor_char_boundary(510)], b"\r\n"].concat()
}
