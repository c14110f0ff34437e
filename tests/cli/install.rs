//! The install script and the action's download, against a release on a local server.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::{fs, thread};

use crate::fixture::{Run, Workspace, needs, repository};

const VERSION: &str = concat!("v", env!("CARGO_PKG_VERSION"));
const TARGETS: [&str; 2] = ["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu"];

/// A finished release in `VERSION/`, whose binary is a script, and the address above that folder.
/// An answer ends early if there is a file `cut`.
fn release() -> (Workspace, String) {
    let files = Workspace::new().with("kata", "#!/bin/sh\necho kata new\n").with(&format!("{VERSION}/kata.whl"), "");
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, root) = (format!("http://{}", server.local_addr().unwrap()), files.path().to_owned());
    thread::spawn(move || {
        for mut stream in server.incoming().flatten() {
            let mut lines = BufReader::new(&stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
            let path = lines.next().unwrap().split(' ').nth(1).unwrap()[1..].to_owned();
            lines.count();
            let (status, body) = fs::read(root.join(&path)).map_or((404, Vec::new()), |body| (200, body));
            let sent = if path.ends_with(".gz") && root.join("cut").exists() { body.len() / 2 } else { body.len() };
            let head = format!("HTTP/1.0 {status} X\r\nContent-Length: {}\r\n\r\n", body.len());
            _ = stream.write_all(&[head.as_bytes(), &body[..sent]].concat());
        }
    });
    Run::of(files.program("chmod").args(["+x", "kata"])).exits(0);
    for target in TARGETS {
        Run::of(files.program("tar").args(["-czf", &format!("{VERSION}/kata-{target}.tar.gz"), "kata"])).exits(0);
    }
    Run::of(files.program(repository(".ci/release")).args([VERSION, "--finish", &format!("{address}/{VERSION}")]))
        .exits(0);
    (files, address)
}

fn with_old_kata() -> Workspace {
    Workspace::new().with("bin/kata", "old")
}

fn install(home: &Workspace, files: &Workspace) -> Run {
    Run::of(home.program("sh").arg(files.path().join(VERSION).join("install.sh")).arg("bin").env("no_proxy", "*"))
}

/// With the step's outputs.
fn download(home: &Workspace, address: &str) -> (Run, String) {
    home.write("output", "");
    let mut script = home.program(repository(".github/actions/judge/download.sh"));
    script.env("RELEASES", address).env("FOLDER", home.path().join("bin")).env("no_proxy", "*");
    (Run::of(script.env("GITHUB_OUTPUT", home.path().join("output"))), home.read("output"))
}

#[test]
fn a_whole_release_is_installed() {
    needs!("curl");
    let ((files, address), home) = (release(), with_old_kata());
    install(&home, &files).exits(0).says("Installed kata new");
    assert_eq!(home.read("bin/kata"), files.read("kata"));
    let (run, outputs) = download(&home, &address);
    assert!(outputs.contains("found=true"), "{}", run.all());
}

#[test]
fn a_damaged_download_installs_nothing_and_fails_the_job() {
    needs!("curl");
    let ((files, address), home) = (release(), with_old_kata());
    let is_refused = |cause| {
        install(&home, &files).exits(1).says(cause);
        download(&home, &address).0.exits(1).says(cause);
        assert_eq!((home.read("bin/kata"), home.path().join("bin").read_dir().unwrap().count()), ("old".to_owned(), 1));
    };
    files.write("cut", "");
    is_refused("cannot download");
    fs::remove_file(files.path().join("cut")).unwrap();
    TARGETS.iter().for_each(|target| files.write(&format!("{VERSION}/kata-{target}.tar.gz"), "other"));
    is_refused("does not match its checksum");
}

#[test]
fn the_action_builds_where_no_binary_is_of_its_source() {
    needs!("curl");
    let ((files, address), home) = (release(), with_old_kata());
    let sums = format!("{VERSION}/SHA256SUMS");
    files.write(&sums, files.read(&sums).replace("  source", "0  source"));
    for (address, cause) in [(address.clone(), "another source"), (address + "/none", "there is no")] {
        let (run, outputs) = download(&home, &address);
        run.exits(0).says(cause);
        assert!(outputs.contains("found=false") && home.read("bin/kata") == "old");
    }
}
