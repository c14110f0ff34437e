//! The sources from which the catalogue's build script links Rust programs into `kata` itself.

use super::wrap::{GLUE_FILE, SUPPLIED_FILE, wrap};
use super::{outline, toolchain};
use crate::model::Interface;
use crate::toolchain::{Files, embedded};

/// The root of a program's module. The driver knows the program's own lines by this name.
pub const PROGRAM_FILE: &str = "kata_solution.rs";

/// The files of the module `kata_driver`, and `macros.rs` and `rand.rs`, which the crate's root must declare.
pub fn driver() -> Vec<(&'static str, &'static str)> {
    const ROOTS: Files = embedded!["driver": "mod.rs", "macros.rs"];
    [toolchain::DRIVER, ROOTS, embedded!["supplied": "rand.rs"]].concat()
}

/// The files of a program's module, or why it cannot be called.
pub fn program(source: &str, interface: &Interface) -> Result<[(&'static str, String); 3], String> {
    let wrapped = wrap(&outline::read(source), interface).map_err(|unfit| unfit.cause)?;
    Ok([
        (PROGRAM_FILE, wrapped.solution + " use crate::{kata_driver, rand};\n"),
        (SUPPLIED_FILE, wrapped.supplied),
        (GLUE_FILE, wrapped.glue),
    ])
}
