//! The referee's options, from flags and from a TOML file with the same names.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context as _, Result, anyhow, ensure};
use serde::Deserialize;

use crate::context::Context;
use crate::files;
use crate::rounds::Format;

const PASSWORD_VARIABLE: &str = "TILEWORK_SASL_PASSWORD";

#[derive(Debug, Default, clap::Args, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Options {
    /// The server; the port is 6667, or 6697 with --tls
    #[arg(long, value_name = "HOST:PORT")]
    pub(super) server: Option<String>,

    /// A channel to referee; repeat it for more
    #[arg(long = "channel", value_name = "#CHANNEL", value_delimiter = ',')]
    pub(super) channels: Vec<String>,

    /// The referee's name [default: bogbot]
    #[arg(long)]
    nick: Option<String>,

    /// Connect with TLS, and verify the server's certificate
    #[arg(long)]
    pub(super) tls: bool,

    /// Also trust the certificates in this PEM file
    #[arg(long, value_name = "FILE")]
    pub(super) ca_file: Option<PathBuf>,

    /// Log in to this account; the password comes from --sasl-password-file or TILEWORK_SASL_PASSWORD
    #[arg(long, value_name = "ACCOUNT")]
    pub(super) sasl_user: Option<String>,

    /// A file that holds only the password
    #[arg(long, value_name = "FILE")]
    pub(super) sasl_password_file: Option<PathBuf>,

    #[arg(skip)]
    pub(super) sasl_password: Option<String>,

    /// The length of a round [default: 180]
    #[arg(long, value_name = "SECONDS")]
    round_seconds: Option<u32>,

    /// classic, modern, big or super-big [default: modern]
    #[arg(long, value_name = "SET")]
    dice: Option<String>,

    /// A word that two players claim counts for neither
    #[arg(long)]
    box_rule: bool,

    /// Roll again until the board has this many words
    #[arg(long, value_name = "N")]
    min_words: Option<usize>,

    /// The most claims from one player in a round, right or wrong
    #[arg(long, value_name = "N")]
    pub(super) max_claims: Option<u32>,

    /// Lines that may be sent at once [default: 5]
    #[arg(long, value_name = "LINES")]
    burst: Option<u32>,

    /// The time between lines after that [default: 2]
    #[arg(long, value_name = "SECONDS")]
    line_seconds: Option<f64>,

    /// Where the scores are kept
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,

    #[arg(skip)]
    words: Option<String>,
}

/// The options, checked. It has no `Debug`, so that the password cannot reach a log.
pub(super) struct Config {
    pub(super) host: String,
    pub(super) port: u16,
    pub(super) tls: bool,
    pub(super) ca_file: Option<PathBuf>,
    pub(super) nick: String,
    pub(super) channels: Vec<String>,
    /// The account and its password.
    pub(super) sasl: Option<(String, String)>,
    pub(super) format: Format,
    pub(super) max_claims: u32,
    pub(super) burst: u32,
    pub(super) line_time: Duration,
    pub(super) data_dir: Option<PathBuf>,
    pub(super) context: Context,
}

impl Options {
    pub(super) fn parse(text: &str) -> Result<Self> {
        toml::from_str(text).map_err(|error: toml::de::Error| {
            // The parser's own report would quote the line, which may hold the password.
            let before = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
            let number = text[..before].matches('\n').count();
            let is_secret = text.lines().nth(number).is_some_and(|line| line.contains("password"));
            anyhow!(
                "line {}: {}",
                number + 1,
                if is_secret { "write sasl-password = \"...\"" } else { error.message() }
            )
        })
    }

    /// These options, with a file supplying whichever they leave out.
    pub(crate) fn over_file(self, path: &Path) -> Result<Self> {
        let file =
            Self::parse(&files::read_text(path, files::MB)?).with_context(|| files::name(path))?;
        Ok(Self {
            server: self.server.or(file.server),
            channels: if self.channels.is_empty() { file.channels } else { self.channels },
            nick: self.nick.or(file.nick),
            tls: self.tls || file.tls,
            ca_file: self.ca_file.or(file.ca_file),
            sasl_user: self.sasl_user.or(file.sasl_user),
            sasl_password_file: self.sasl_password_file.or(file.sasl_password_file),
            sasl_password: file.sasl_password,
            round_seconds: self.round_seconds.or(file.round_seconds),
            dice: self.dice.or(file.dice),
            box_rule: self.box_rule || file.box_rule,
            min_words: self.min_words.or(file.min_words),
            max_claims: self.max_claims.or(file.max_claims),
            burst: self.burst.or(file.burst),
            line_seconds: self.line_seconds.or(file.line_seconds),
            data_dir: self.data_dir.or(file.data_dir),
            words: file.words,
        })
    }

    pub(super) fn check(self, context: &Context) -> Result<Config> {
        let server =
            self.server.context("name a server with --server HOST:PORT; there is no default")?;
        let (host, port) = match server.rsplit_once(':').filter(|_| !server.ends_with(']')) {
            Some((host, port)) => {
                (host, port.parse().ok().with_context(|| format!("{port:?} is no port number"))?)
            }
            None => (&*server, if self.tls { 6697 } else { 6667 }),
        };
        let is_word = |text: &str, most| {
            (1..=most).contains(&text.len())
                && !text.contains(|c: char| c.is_whitespace() || c.is_control() || c == ',')
        };
        ensure!(
            (1..=100).contains(&self.channels.len()),
            "name 1 to 100 channels, as in --channel '#boggle'"
        );
        for channel in &self.channels {
            ensure!(
                is_word(channel, 64) && channel.starts_with(['#', '&']),
                "{channel:?} is no channel; one starts with # and has no spaces"
            );
        }
        let nick = self.nick.unwrap_or_else(|| "bogbot".to_owned());
        ensure!(
            is_word(&nick, 30) && !nick.starts_with([':', '#', '&']),
            "{nick:?} cannot be a nick"
        );
        ensure!(
            self.tls || (self.sasl_user.is_none() && self.ca_file.is_none()),
            "--sasl-user and --ca-file need --tls"
        );

        let filed =
            self.sasl_password_file.map(|path| files::read_text(&path, files::MB)).transpose()?;
        let password = filed
            .map(|text| text.trim_end_matches('\n').to_owned())
            .or_else(|| std::env::var(PASSWORD_VARIABLE).ok())
            .or(self.sasl_password);
        let sasl = self.sasl_user.map(|user| {
            password.map(|password| (user, password)).with_context(|| {
                format!("give the password in --sasl-password-file or {PASSWORD_VARIABLE}")
            })
        });

        let (seconds, burst, line_seconds) = (
            self.round_seconds.unwrap_or(180),
            self.burst.unwrap_or(5),
            self.line_seconds.unwrap_or(2.0),
        );
        ensure!((1..=3600).contains(&seconds), "a round lasts from 1 to 3600 seconds");
        ensure!(
            (1..=1000).contains(&burst) && (0.0..=60.0).contains(&line_seconds),
            "the burst is from 1 to 1000 lines, and the time between lines at most 60 seconds"
        );
        let dice = self.dice.as_deref().unwrap_or("modern").parse()?;
        Ok(Config {
            host: host.trim_matches(['[', ']']).to_owned(),
            port,
            tls: self.tls,
            ca_file: self.ca_file,
            nick,
            channels: self.channels,
            sasl: sasl.transpose()?,
            format: Format {
                dice,
                length: Duration::from_secs(seconds.into()),
                box_rule: self.box_rule,
                min_words: self.min_words,
            },
            max_claims: self.max_claims.unwrap_or(u32::MAX),
            burst,
            line_time: Duration::from_secs_f64(line_seconds),
            data_dir: self.data_dir,
            context: Context { words: context.words.clone().or(self.words), ..context.clone() },
        })
    }
}
