//! Reads the files of a kata. The harness and the catalogue's build script both use it.

pub mod bundle;
pub mod files;
pub mod index;
pub mod layout;
pub mod parse;
pub mod solutions;
pub mod spelling;

use {kata_language as language, kata_model as model};
