//! The layout of `--help`, the man page and shell completions.

use std::io::Write;

use clap::{Command, CommandFactory};
use clap_complete::Shell;

use super::{Cli, console};
use crate::model::Exit;

struct Group {
    title: &'static str,
    /// The last group takes all that no other names.
    commands: &'static str,
    examples: &'static [&'static str],
}

const GROUPS: [Group; 4] = [
    Group {
        title: "Practising",
        commands: "next start watch run hint show reveal debug stress growth interview list progress",
        examples: &["kata next --lang python", "kata start 1 --again", "kata debug --last --debugger"],
    },
    Group {
        title: "Authoring",
        commands: "new add bless check schema",
        examples: &["kata add 1 --last", "kata check 1"],
    },
    Group {
        title: "Judging and CI",
        commands: "test merge init",
        examples: &["kata test my-solutions/", "kata test --untrusted --changed-since main --format github"],
    },
    Group { title: "Setting up", commands: "", examples: &["source <(kata completions bash)", "kata man | man -l -"] },
];

/// The command line, with its subcommands listed in groups, which clap cannot do.
pub fn command() -> Command {
    let command = Cli::command();
    let (heading, literal) = (*command.get_styles().get_header(), *command.get_styles().get_literal());
    let is_grouped = |name: &str| GROUPS.iter().any(|group| group.commands.split(' ').any(|member| member == name));
    let mut listing = String::new();
    for Group { title, commands, examples } in &GROUPS {
        let mut members: Vec<&Command> = commands.split(' ').filter_map(|name| command.find_subcommand(name)).collect();
        if commands.is_empty() {
            members.extend(command.get_subcommands().filter(|sub| !sub.is_hide_set() && !is_grouped(sub.get_name())));
        }
        listing += &format!("{heading}{title}:{heading:#}\n");
        for member in members {
            let about = member.get_about().map(ToString::to_string).unwrap_or_default();
            listing += &format!("  {literal}{:13}{literal:#}{about}\n", member.get_name());
        }
        listing.push('\n');
        listing.extend(examples.iter().map(|example| format!("    $ {example}\n")));
        listing.push('\n');
    }
    let options = format!("{heading}Options:{heading:#}\n{{options}}\n\n`kata COMMAND --help` says more about each.");
    command.help_template(format!("{{about}}\n\n{{usage-heading}} {{usage}}\n\n{listing}{options}\n"))
}

pub fn completions(shell: Shell) -> Exit {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "kata", &mut script);
    print(&script)
}

/// One page, with a section for each subcommand.
pub fn man() -> Exit {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let render = || -> std::io::Result<Vec<u8>> {
        let (mut page, whole) = (Vec::new(), clap_mangen::Man::new(command.clone()));
        whole.render_title(&mut page)?;
        whole.render_name_section(&mut page)?;
        whole.render_synopsis_section(&mut page)?;
        whole.render_options_section(&mut page)?;
        for subcommand in command.get_subcommands().filter(|sub| !sub.is_hide_set()) {
            let (mut section, part) = (Vec::new(), clap_mangen::Man::new(subcommand.clone()));
            part.render_synopsis_section(&mut section)?;
            part.render_description_section(&mut section)?;
            part.render_options_section(&mut section)?;
            writeln!(page, ".SH \"KATA {}\"", subcommand.get_name().to_uppercase())?;
            for line in String::from_utf8_lossy(&section).lines() {
                writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
            }
        }
        Ok(page)
    };
    print(&render().expect("a Vec takes every write"))
}

fn print(bytes: &[u8]) -> Exit {
    console::check_written(std::io::stdout().write_all(bytes));
    Exit::Success
}
