//! Compiles the catalogue's Rust references and rules, with the driver, to the crate `kata_ready_built`.
//!
//! As a crate of its own it has the flags of the optimised profile and none of our lints, and a
//! program that does not compile can be left out. `src/engine/exec/ready_built.rs` uses it.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use kata_language::rust_linking::{self, PROGRAM_FILE};
use kata_model::{Interface, KataId, Lang};
use kata_reader::files::{Files, Folder};
use kata_reader::index;
use kata_reader::layout::{SOLUTIONS, kata_folder};

use super::variable;

struct Program {
    /// Within the catalogue. Its wrapped files lie in a folder of the same path.
    path: PathBuf,
    source: String,
    interface: Interface,
}

pub fn link(catalogue: &Folder, out: &Path) -> io::Result<()> {
    write_files(&out.join("kata_driver"), rust_linking::driver())?;
    println!("cargo::rustc-link-search={}", out.display());
    let mut programs = Vec::new();
    for id in index::ids_in(&[catalogue]) {
        let Some(found) = programs_of(&id, catalogue) else {
            leave_out(&kata_folder(&id), "it is not a valid kata");
            continue;
        };
        for program in found {
            match rust_linking::program(&program.source, &program.interface) {
                Ok(files) => {
                    write_files(&out.join(&program.path), files)?;
                    programs.push(program);
                }
                Err(cause) => leave_out(&program.path, &cause),
            }
        }
    }
    while let Err(errors) = compile(&programs, out)? {
        if programs.is_empty() {
            return Err(io::Error::other(errors));
        }
        // An error that lies in no program's files may be anyone's.
        let is_named = |program: &Program| errors.contains(&format!("{}/", program.path.display()));
        let names_none = !programs.iter().any(is_named);
        for program in programs.extract_if(.., |program| names_none || is_named(program)) {
            leave_out(&program.path, "it does not compile");
        }
    }
    Ok(())
}

fn programs_of(id: &KataId, catalogue: &Folder) -> Option<Vec<Program>> {
    let kata = index::read_kata(catalogue, id).ok()?;
    let read = |path: PathBuf, interface: &dyn Fn(&str) -> Interface| {
        let source = catalogue.read_source(&path).ok()?.text.to_string();
        Some(Program { path, interface: interface(&source), source })
    };
    let reference = read(Path::new(SOLUTIONS).join(&id.0).join("reference.rs"), &|_| kata.signature.interface());
    let rules = read(kata_folder(id).join("rules.rs"), &|source| {
        let rules =
            kata_language::of(Lang::Rust).outline(source).rules(|rule| rule.function(&kata).passed_params().count());
        Interface::Functions(rules.iter().map(|rule| rule.function(&kata)).collect())
    });
    Some(reference.into_iter().chain(rules).collect())
}

/// The inner error is what rustc printed.
fn compile(programs: &[Program], out: &Path) -> io::Result<Result<(), String>> {
    fs::write(out.join("kata_ready_built.rs"), crate_root(programs)?)?;
    let output = Command::new(variable("RUSTC"))
        .current_dir(out)
        .args(["kata_ready_built.rs", "--crate-type=rlib", "--edition=2024", "--target", &variable("TARGET")])
        .args(["-Copt-level=2", "-Coverflow-checks=on", "-Cdebug-assertions=off", "-Ccodegen-units=1"])
        .args(["--cap-lints=allow", "--error-format=short"])
        .output()?;
    Ok(if output.status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&output.stderr).into_owned()) })
}

fn crate_root(programs: &[Program]) -> io::Result<String> {
    let mut root = "#[macro_use] #[path = \"kata_driver/macros.rs\"] mod macros;\nmod kata_driver;\n".to_owned();
    root += "#[path = \"kata_driver/rand.rs\"] mod rand;\nuse kata_driver::print;\n";
    let mut table = String::new();
    for (index, Program { path, source, interface }) in programs.iter().enumerate() {
        let interface = serde_json::to_string(interface)?;
        _ = writeln!(root, "#[path = {:?}] mod program{index};", path.join(PROGRAM_FILE));
        let serve = format!("|| kata_driver::serve(program{index}::kata_glue::answer)");
        _ = writeln!(table, "({path:?}, {source:?}, {interface:?}, {serve}),");
    }
    Ok(format!("{root}pub static WORKERS: &[(&str, &str, &str, fn())] = &[\n{table}];\n"))
}

fn write_files(folder: &Path, files: impl IntoIterator<Item = (&'static str, impl AsRef<[u8]>)>) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    files.into_iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))
}

fn leave_out(path: &Path, cause: &str) {
    println!("cargo::warning={} is not ready-built: {cause}; `kata check` says more", path.display());
}
