//! The `s` of `wss://`. A server's certificate is always checked.

use std::{env, path::Path, sync::Arc};

use bevy::log::warn;
use rustls::{
    ClientConfig, ClientConnection, RootCertStore,
    pki_types::{CertificateDer, ServerName, pem::PemObject},
};

use super::Failure;

/// Names a PEM file of authorities to trust beside the public ones.
const EXTRA_ROOTS: &str = "SSL_CERT_FILE";

pub fn client(host: &str) -> Result<ClientConnection, Failure> {
    if !processor_can_encrypt() {
        return Err(Failure::OldProcessor);
    }
    let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
    if let Some(path) = env::var_os(EXTRA_ROOTS).filter(|path| !path.is_empty()) {
        trust(&mut roots, path.as_ref()).map_err(|cause| {
            warn!("{EXTRA_ROOTS}: {}: {cause}", path.display());
            Failure::TrustFile
        })?;
    }
    let name = ServerName::try_from(host.to_owned()).map_err(|_| Failure::Certificate)?;
    ClientConfig::builder_with_provider(Arc::new(rustls_graviola::default_provider()))
        .with_safe_default_protocol_versions()
        .map(|builder| builder.with_root_certificates(roots).with_no_client_auth())
        .and_then(|config| ClientConnection::new(Arc::new(config), name))
        .map_err(|_| Failure::Certificate)
}

fn trust(roots: &mut RootCertStore, path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let certificates = CertificateDer::pem_file_iter(path)?.collect::<Result<Vec<_>, _>>()?;
    match roots.add_parsable_certificates(certificates) {
        (0, _) => Err("no certificate in PEM form".into()),
        _ => Ok(()),
    }
}

/// Graviola panics without these instructions.
#[cfg(target_arch = "x86_64")]
fn processor_can_encrypt() -> bool {
    use std::arch::is_x86_feature_detected as has;
    has!("aes") && has!("pclmulqdq") && has!("bmi1") && has!("adx") && has!("avx") && has!("avx2")
}

/// Graviola panics without these instructions.
#[cfg(target_arch = "aarch64")]
fn processor_can_encrypt() -> bool {
    use std::arch::is_aarch64_feature_detected as has;
    has!("neon") && has!("aes") && has!("pmull") && has!("sha2")
}
