//! One request on its way to a reply: the steps that a solution's glue takes.

use std::mem;
use std::sync::Mutex;

use super::clock::Clock;
use super::input::Input;
use super::nodes::{self, Link, Shared, SharedNode};
use super::output::{Output, Wanted};
use super::read::{Array, Integer, Read};
use super::secret;
use super::write::Write;

pub struct Call {
    /// Which of the interface's functions is called.
    pub function: usize,
    pub(super) input: Input,
    /// The nodes made for the argument that is being read.
    pub(super) made: Vec<Link>,
    /// The nodes of each argument that was read with `hold`.
    held: Vec<Vec<Link>>,
    /// The held nodes of a class's earlier calls.
    spent: Vec<Link>,
    /// The methods still to be called, the last first.
    methods: Vec<usize>,
    output: Output,
    clock: Clock,
}

/// The letters of the case's orders, and how many have been handed out.
static ORDERS: Mutex<(String, usize)> = Mutex::new((String::new(), 0));

/// The next order of the letters `n`, `e`, `s` and `w`.
pub fn randomize_direction() -> [char; 4] {
    let (letters, used) = &mut *ORDERS.lock().expect("nothing panics under this lock");
    let at = *used;
    *used = (at + 4) % letters.len();
    [0, 1, 2, 3].map(|offset| char::from(letters.as_bytes()[at + offset]))
}

impl Call {
    pub(super) fn new(request: String) -> Call {
        let mut input = Input::new(request);
        input.open();
        let function = input.integer() as usize;
        let (made, held, spent, methods) = Default::default();
        Call { function, input, made, held, spent, methods, output: Output::default(), clock: Clock::default() }
    }

    /// The next argument, whose type in the kata is `K`. Nodes are held only where their identity
    /// matters, since a solution may count on being their one owner.
    pub fn argument<K, T: Read<K>>(&mut self, hold: bool) -> T {
        let value = T::read(self);
        self.end_argument(hold);
        value
    }

    fn end_argument(&mut self, hold: bool) {
        let made = mem::take(&mut self.made);
        self.held.push(if hold { made } else { Vec::new() });
    }

    /// Takes the next argument as the orders for [`randomize_direction`].
    pub fn directions(&mut self) {
        self.input.open_field();
        *ORDERS.lock().expect("nothing panics under this lock") = (self.input.string(), 0);
        self.end_argument(false);
    }

    /// Takes the next argument as the integer, or the list, that an API hides.
    pub fn hide(&mut self, is_list: bool) {
        secret::hide(if is_list { Read::<Array<Integer>>::read(self) } else { vec![self.input.integer() as i32] });
        self.end_argument(false);
    }

    /// Takes the next argument as the index of a node of one list, to which the tail of another or the same links.
    pub fn link(&mut self, from: usize, to: usize) {
        if let Some(target) =
            usize::try_from(self.input.integer()).ok().and_then(|index| self.held[to].get(index)).cloned()
        {
            match self.held[from].last() {
                Some(tail) => tail.attach(0, target),
                None => self.held[from].push(target),
            }
        }
        self.end_argument(false);
    }

    /// The first node of a held list, which a link may have given to an empty one.
    pub fn head<N: SharedNode>(&self, list: usize) -> Option<Shared<N>> {
        self.held[list].first().cloned().map(nodes::typed)
    }

    /// Takes the next argument as the value of a node in an earlier one.
    pub(super) fn node_of(&mut self, structure: usize) -> Option<Link> {
        let value = self.input.integer();
        self.held[structure].iter().find(|node| i64::from(node.value()) == value).cloned()
    }

    /// Reads the calls on a class with these methods, up to the arguments of its constructor.
    pub fn construct(&mut self, methods: &[&str]) {
        self.input.open();
        self.input.string();
        while self.input.more() {
            let name = self.input.string();
            self.methods.push(methods.iter().position(|method| *method == name).expect("the harness checks calls"));
        }
        self.methods.reverse();
        self.input.open();
        self.input.open();
        self.output.open(0);
    }

    /// Moves on to the arguments of the next method, and says which it is.
    pub fn next_method(&mut self) -> Option<usize> {
        self.input.more();
        self.spent.extend(self.held.drain(..).flatten());
        let method = self.methods.pop();
        match method {
            Some(_) => self.input.open(),
            None => self.output.close(0),
        }
        method
    }

    /// Control passes to the solution.
    pub fn enter(&mut self) {
        self.clock.start();
    }

    /// Control has come back.
    pub fn leave(&mut self) {
        self.clock.stop(self.methods.is_empty());
    }

    /// The next answer is of type `uint32`, which an `i32` stands for by its bits.
    pub fn want_uint32(&mut self) {
        self.output.wanted = Wanted::Uint32;
    }

    /// The next answer must be a node of this argument.
    pub fn want_node_of(&mut self, argument: usize) {
        self.output.wanted = Wanted::NodeOf(nodes::places(&self.held[argument]));
    }

    /// The same, and it is written as its index.
    pub fn want_index_in(&mut self, argument: usize) {
        self.output.wanted = Wanted::IndexIn(nodes::places(&self.held[argument]));
    }

    /// The answers that `write` gives make one list.
    pub fn answer_in_parts(&mut self, write: &mut dyn FnMut(&mut Call)) {
        self.output.open(0);
        write(self);
        self.output.close(0);
    }

    /// The next answer may share no node with this argument.
    pub fn want_copy_of(&mut self, argument: usize) {
        self.output.wanted = Wanted::CopyOf(nodes::places(&self.held[argument]));
    }

    pub fn answer<T: Write>(&mut self, value: &T) {
        value.write(&mut self.output);
        self.output.wanted = Wanted::Value;
    }

    /// Answers with an argument whose nodes the solution took, and changed in place.
    pub fn answer_held(&mut self, argument: usize) {
        match self.held[argument].first() {
            Some(root) => nodes::write(root.clone(), &mut self.output),
            None => self.output.null(),
        }
    }

    pub(super) fn reply(&mut self) -> String {
        mem::take(&mut self.output).reply(self.clock.nanoseconds())
    }
}

impl Drop for Call {
    /// Nodes that link to each other would never be freed.
    fn drop(&mut self) {
        self.held.iter().flatten().chain(&self.spent).for_each(|node| node.detach());
    }
}
