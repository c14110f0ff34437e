//! The lines after a solution that read its arguments, call it and write its answer.

use super::starter::spell;
use super::supplied::described;
use crate::model::{Class, Function, Interface, Param, Returns, Role, RoundTrip, Type};
use crate::outline::{Definition, Kind, Outline};

/// What messages call the glue.
pub const GLUE_FILE: &str = "kata_glue.cpp";

#[derive(Default)]
pub struct Glue {
    pub text: String,
    callees: Vec<Callee>,
}

/// What the glue calls, from one of its lines on.
pub struct Callee {
    from_line: usize,
    pub name: String,
    /// The byte at which the solution defines it.
    pub at: usize,
}

impl Glue {
    /// Fails with the reason why the solution cannot be called.
    pub fn new(outline: &Outline<'_>, interface: &Interface) -> Result<Glue, String> {
        let mut writer = Writer { outline, lines: Vec::new(), callees: Vec::new() };
        writer.lines.extend(outline.all(Kind::Macro).map(|found| format!("#undef {}", found.name)));
        for layout in interface.layouts().into_values() {
            let own = outline.all(Kind::Class).rfind(|found| found.name == layout.class && !found.is_conditional);
            writer.line(&described::layout(layout, &own.map_or(layout.class.to_owned(), Definition::path)));
        }
        writer.line("extern \"C\" void kata_answer(const kata_driver::Json& kata_request) {");
        writer.line("namespace kata = kata_driver; using std::string, std::vector;");
        match interface {
            Interface::Functions(functions) => writer.functions(functions)?,
            Interface::Class(class) => writer.class(class)?,
            Interface::RoundTrip(trip) => writer.round_trip(trip)?,
        }
        // The empty line ends a last line that a backslash continues.
        let text = format!("\n\n#line 1 \"{GLUE_FILE}\"\n{}\n}}\n", writer.lines.join("\n"));
        Ok(Glue { text, callees: writer.callees })
    }

    pub fn callee_at(&self, line: usize) -> Option<&Callee> {
        self.callees.iter().rfind(|callee| callee.from_line <= line)
    }
}

/// Each name that it declares starts with `kata`, and each of the solution's is qualified.
struct Writer<'a> {
    outline: &'a Outline<'a>,
    lines: Vec<String>,
    callees: Vec<Callee>,
}

impl<'a> Writer<'a> {
    fn functions(&mut self, functions: &[Function]) -> Result<(), String> {
        for (index, function) in functions.iter().enumerate() {
            let found = self.outline.function(&function.name, "Solution", function.passed_params().count());
            let found = found.ok_or_else(|| format!("no function is named `{}`, in any spelling", function.name))?;
            self.open(&format!("if (kata_request[0].integer == {index})"), found);
            self.line("const kata::Json* kata_values = &kata_request[1];");
            if found.owner().is_none() {
                self.call(function, found, &format!("::{}", found.path()));
            } else {
                self.timed(&format!("auto* kata_object = new ::{}();", found.scope.path()));
                self.call(function, found, &format!("kata_object->{}", found.name));
                self.line("delete kata_object;");
            }
            self.line("}");
        }
        Ok(())
    }

    /// The constructor's arguments outlive the object, which may keep references to them.
    fn class(&mut self, class: &Class) -> Result<(), String> {
        let owner = self.owner(&class.name, &class.method_names())?;
        self.open("", owner);
        self.line("const kata::Json* kata_values = kata_request[2][0].items;");
        let arguments = self.arguments(&class.params, None);
        self.timed(&format!("auto* kata_object = new ::{}({arguments});", owner.path()));
        self.line("kata::open_list(); kata::write_null();");
        self.line("for (std::size_t kata_call = 1; kata_call < kata_request[1].size; ++kata_call) {");
        self.line("kata_values = kata_request[2][kata_call].items;");
        for function in class.methods.iter().map(|method| &method.function) {
            let found = self.method(owner, &function.name)?;
            self.open(&format!("if (kata_request[1][kata_call].is({:?}))", function.name), found);
            self.call(function, found, &format!("kata_object->{}", found.name));
            self.line("}");
        }
        self.line("} kata::close_list(); delete kata_object; }");
        Ok(())
    }

    fn round_trip(&mut self, trip: &RoundTrip) -> Result<(), String> {
        let owner = self.owner(&trip.class, &[&trip.encode, &trip.decode])?;
        let (encode, decode) = (self.method(owner, &trip.encode)?, self.method(owner, &trip.decode)?);
        self.open("", encode);
        self.line("const kata::Json* kata_values = &kata_request[1];");
        self.timed(&format!("auto *kata_encoder = new ::{0}(), *kata_decoder = new ::{0}();", owner.path()));
        self.line("string kata_text; if (kata_request[0].integer == 2) {");
        let given = self.arguments(&[Param::new("text", Type::String)], None);
        self.line(&format!("kata_text = {given}; }} else {{"));
        let argument = self.arguments(std::slice::from_ref(&trip.param), Some(encode));
        self.timed(&format!("kata_text = string(kata_encoder->{}({argument}));", encode.name));
        self.line("}");
        self.open("if (kata_request[0].integer == 1) kata::write(kata_text); else", decode);
        self.timed(&format!("auto&& kata_result = kata_decoder->{}(kata_text);", decode.name));
        self.line("kata::write(kata_result); } delete kata_encoder; delete kata_decoder; }");
        Ok(())
    }

    fn owner(&self, name: &str, methods: &[&str]) -> Result<&'a Definition<'a>, String> {
        self.outline.class(name, methods).ok_or_else(|| format!("there is no class `{name}`"))
    }

    /// Whether `&function` names one function, whose parameters can then be deduced.
    fn is_deducible(&self, function: &Definition<'a>) -> bool {
        let namesakes = self.outline.functions(function.name).filter(|found| found.name == function.name);
        !function.is_generic && namesakes.filter(|found| found.scope == function.scope).count() == 1
    }

    /// A method that the class lacks may be inherited from another of the file.
    fn method(&self, owner: &Definition<'a>, name: &str) -> Result<&'a Definition<'a>, String> {
        let anywhere = || self.outline.any_method(name);
        let found = self.outline.method(owner, name).or_else(anywhere);
        found.ok_or_else(|| format!("`{}` has no method named `{name}`, in any spelling", owner.name))
    }

    fn call(&mut self, function: &Function, found: &Definition<'a>, callee: &str) {
        let call = format!("{callee}({})", self.arguments(&function.params, Some(found)));
        if let Returns::NodeOf(index) | Returns::IndexIn(index) | Returns::CopyOf(index) = function.returns {
            self.line(&format!("const auto kata_origin = kata::origin_of(kata_{index});"));
        }
        let binding = if matches!(function.returns, Returns::Nothing | Returns::Argument(_)) {
            ""
        } else {
            "auto&& kata_result = "
        };
        self.timed(&format!("{binding}{call};"));
        let nodes = "kata::node_type<std::remove_cvref_t<decltype(kata_result)>>, kata_result, kata_origin";
        let answer = match function.returns {
            Returns::Nothing => "kata::write_null();".to_owned(),
            Returns::Value(_) | Returns::Tuple(_) | Returns::PrefixOf(_) => "kata::write(kata_result);".to_owned(),
            Returns::Argument(index) => format!("kata::write(kata_{index});"),
            Returns::NodeOf(_) => format!("kata::write_node_of({nodes});"),
            Returns::IndexIn(_) => format!("kata::write_index_in({nodes});"),
            Returns::CopyOf(_) => format!("kata::write_copy_of({nodes});"),
        };
        let written = |index: usize| match function.params[index].api {
            Some(_) => "kata::write_integer(kata::secret::calls());".to_owned(),
            None => format!("kata::write(kata_{index});"),
        };
        let after: String = function.read_afterwards().into_iter().map(written).collect();
        self.line(&if after.is_empty() {
            answer
        } else {
            format!("kata::open_list(); {answer} {after} kata::close_list();")
        });
    }

    /// Reads `kata_values` into variables, and lists them for a call. Where the parameters cannot be deduced,
    /// they have LeetCode's types, and the compiler picks the overload and converts.
    fn arguments(&mut self, params: &[Param], callee: Option<&Definition<'a>>) -> String {
        let deducible = callee.filter(|callee| self.is_deducible(callee));
        if let Some(callee) = deducible {
            self.line(&format!("using kata_params = decltype(kata::params_of(&::{}));", callee.path()));
        }
        let mut passed = Vec::new();
        for (index, param) in params.iter().enumerate() {
            let (name, value, usual) = (format!("kata_{index}"), format!("kata_values[{index}]"), spell(&param.ty));
            let declared = deducible.map_or(usual.clone(), |_| format!("kata::Param<kata_params, {}>", passed.len()));
            let typed = |other| format!("kata::node_type<decltype(kata_{other})>, (void*) kata_{other}");
            self.line(&match (param.role, &param.api) {
                (_, Some(api)) if api.is_object() => format!("kata::secret::hide({value}); ::{} {name};", api.class),
                (_, Some(_)) => format!("kata::secret::hide({value});"),
                (Role::Link([from, to]), _) => {
                    format!(
                        "kata_{from} = (decltype(kata_{from})) kata::link({}, kata_{to}, {value}.integer);",
                        typed(from)
                    )
                }
                (Role::NodeOf(root), _) => {
                    format!(
                        "auto {name} = (decltype(kata_{root})) kata::node_holding({}, {value}.integer);",
                        typed(root)
                    )
                }
                _ if param.ty == Type::Directions => format!("kata::set_directions({value});"),
                _ => format!("kata::Argument<{declared}, {usual}> {name}{{}}; kata::read({value}, {name});"),
            });
            if param.is_passed() {
                passed.push(format!("static_cast<kata::Passed<{declared}, decltype({name})>>({name})"));
            }
        }
        passed.join(", ")
    }

    /// Opens a block that calls `callee`, and that sees its own copy of a node type.
    fn open(&mut self, condition: &str, callee: &Definition<'a>) {
        self.callees.push(Callee { from_line: self.lines.len() + 1, name: callee.name.to_owned(), at: callee.at });
        self.line(&format!("{condition} {{"));
        let outline = self.outline;
        let written = outline.all(Kind::Function).filter(|found| found.at == callee.at && callee.is_copy());
        for modules in outline.lineage(callee).chain(written).map(|found| &found.scope.modules) {
            for depth in 1..=modules.len() {
                self.line(&format!("using namespace ::{};", modules[..depth].join("::")));
            }
        }
    }

    fn timed(&mut self, statement: &str) {
        self.line(&format!("kata::start_clock(); {statement} kata::stop_clock();"));
    }

    fn line(&mut self, text: &str) {
        self.lines.push(text.to_owned());
    }
}
