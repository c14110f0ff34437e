//! The `kata` command: the harness, with the catalogue that the build script has prepared.

use kata_core::Catalogue;

#[cfg(stand_alone)]
extern crate kata_ready_built;

/// Runs the `kata` command with the arguments of this process.
pub fn main() -> std::process::ExitCode {
    #[cfg(stand_alone)]
    let (catalogue, workers) = {
        static FILES: include_dir::Dir<'_> = include_dir::include_dir!("$OUT_DIR/catalogue");
        (Catalogue::Embedded(&FILES), kata_ready_built::WORKERS)
    };
    #[cfg(not(stand_alone))]
    let (catalogue, workers) = (Catalogue::Checkout(env!("CARGO_MANIFEST_DIR")), &[]);
    kata_core::main(catalogue, include_str!(concat!(env!("OUT_DIR"), "/index.json")), workers)
}
