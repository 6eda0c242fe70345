//! Connects, carries lines both ways, and connects again.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName};
use tilework::Cancel;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsConnector;

use super::config::{Config, Options};
use super::message;
use super::referee::Referee;
use super::session::{End, Session};
use crate::context::{Context, ctrl_c};
use crate::store::scores::Scores;
use crate::{files, output};

const TICK: Duration = Duration::from_millis(50);
const PATIENCE: Duration = Duration::from_secs(30);
/// The wait before connecting again doubles between these. A connection that lasts the longer one starts it afresh.
const BACK_OFF: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(300)];
/// A line with all the tags that it may have. Anything longer is dropped.
const MAX_LINE: usize = 8191 + 512;

trait Stream: AsyncRead + AsyncWrite + Unpin {}
impl<S: AsyncRead + AsyncWrite + Unpin> Stream for S {}

pub(crate) fn run(options: Options, context: &Context) -> Result<()> {
    let config = options.check(context)?;
    let (lexicon, seed) = (config.context.lexicon()?, config.context.seed()?);
    config.format.deal(&lexicon, seed)?;
    let folder = config.data_dir.clone().map_or_else(files::data_dir, Ok)?;
    let mut referee = Referee::new(
        &config,
        lexicon,
        Scores::open(&folder.join("scores.sqlite"), &config.host)?,
        seed,
    );
    let (tls, cancel, epoch) =
        (config.tls.then(|| connector(&config)).transpose()?, ctrl_c(), Instant::now());

    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let mut wait = BACK_OFF[0];
        while !cancel.is_cancelled() {
            let began = Instant::now();
            let connected = tokio::select! {
                stream = connect(&config, tls.as_ref()) => stream,
                () = idle(&mut referee, PATIENCE, epoch, &cancel) => Err(End::Lost("no answer".to_owned())),
            };
            let ended = match connected {
                Ok(stream) => converse(stream, &config, &mut referee, epoch, &cancel).await,
                Err(end) => Err(end),
            };
            referee.disconnected();
            wait = if began.elapsed() > BACK_OFF[1] { BACK_OFF[0] } else { wait };
            let jittered = wait.mul_f64(1.0 + f64::from(getrandom::u32().unwrap_or(0) % 500) / 1000.0);
            match ended {
                Err(End::Fatal(why)) => bail!("{}: {why}", config.host),
                Err(End::Lost(why)) if !cancel.is_cancelled() => output::warn(format_args!("{}: {why}; trying again in {} s", config.host, jittered.as_secs())),
                _ => {}
            }
            idle(&mut referee, jittered, epoch, &cancel).await;
            wait = (2 * wait).min(BACK_OFF[1]);
        }
        Ok(())
    })
}

/// Waits, while rounds end on time.
async fn idle(referee: &mut Referee<'_>, length: Duration, epoch: Instant, cancel: &Cancel) {
    let began = Instant::now();
    while began.elapsed() < length && !cancel.is_cancelled() {
        referee.tick(epoch.elapsed());
        sleep(TICK).await;
    }
}

fn connector(config: &Config) -> Result<TlsConnector> {
    let mut roots = rustls::RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    if let Some(path) = &config.ca_file {
        let (added, _) = roots.add_parsable_certificates(
            CertificateDer::pem_slice_iter(&files::read(path, files::MB)?).flatten(),
        );
        ensure!(added > 0, "{} holds no PEM certificate", path.display());
    }
    // rustls deprecates ring for having no post-quantum exchange. The other provider needs far more to build.
    #[allow(deprecated)]
    let client =
        rustls::ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
    Ok(Arc::new(client).into())
}

async fn connect(config: &Config, tls: Option<&TlsConnector>) -> Result<Box<dyn Stream>, End> {
    let stream = TcpStream::connect((&*config.host, config.port)).await.map_err(lost)?;
    let Some(tls) = tls else { return Ok(Box::new(stream)) };
    let name =
        ServerName::try_from(config.host.clone()).map_err(|error| End::Fatal(error.to_string()))?;
    match tls.connect(name, stream).await {
        Ok(stream) => Ok(Box::new(stream)),
        Err(error)
            if matches!(
                error.get_ref().and_then(|cause| cause.downcast_ref()),
                Some(rustls::Error::InvalidCertificate(_))
            ) =>
        {
            Err(End::Fatal(format!(
                "{error}; if it is from your own authority, name that with --ca-file"
            )))
        }
        Err(error) => Err(lost(error)),
    }
}

async fn converse(
    mut stream: Box<dyn Stream>,
    config: &Config,
    referee: &mut Referee<'_>,
    epoch: Instant,
    cancel: &Cancel,
) -> Result<(), End> {
    output::note(format_args!("Connected to {}", config.host));
    let (mut session, mut line, mut buffer) =
        (Session::new(config, epoch.elapsed()), Vec::new(), vec![0; 16 << 10]);
    while !cancel.is_cancelled() {
        referee.tick(epoch.elapsed());
        while let Some(line) = session.poll(referee, epoch.elapsed())? {
            send(&mut stream, &line).await?;
        }
        let Ok(read) = timeout(TICK, stream.read(&mut buffer)).await else { continue };
        let (now, bytes) = (epoch.elapsed(), &buffer[..read.map_err(lost)?]);
        if bytes.is_empty() {
            return Err(End::Lost("the server closed the connection".to_owned()));
        }
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            line.extend(piece.iter().take((MAX_LINE + 1).saturating_sub(line.len())));
            if let Some(whole) = piece
                .ends_with(b"\n")
                .then(|| std::mem::take(&mut line))
                .filter(|whole| whole.len() <= MAX_LINE)
            {
                // What is not UTF-8 is most likely Latin-1.
                let text = String::from_utf8(whole).unwrap_or_else(|error| {
                    error.as_bytes().iter().map(|&byte| char::from(byte)).collect()
                });
                session.receive(&text, referee, now)?;
            }
        }
    }
    send(&mut stream, "QUIT :Goodbye").await?;
    // Closing with lines unread would reset the connection, and the QUIT could be lost.
    let _ =
        timeout(Duration::from_secs(2), tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
    Ok(())
}

async fn send(stream: &mut Box<dyn Stream>, line: &str) -> Result<(), End> {
    let write = async {
        stream.write_all(&message::encode(line)).await?;
        stream.flush().await
    };
    timeout(PATIENCE, write).await.map_err(|elapsed| lost(elapsed.into()))?.map_err(lost)
}

fn lost(error: io::Error) -> End {
    End::Lost(error.to_string())
}
