//! Arguments: which Rust types can stand for each of a kata's types, and how they are read.
//!
//! The glue names the kata's type by a marker and leaves the Rust type to inference, so a
//! declaration that cannot hold the argument fails to compile.

use std::any::type_name;
use std::collections::VecDeque;
use std::marker::PhantomData;

use super::nodes::{self, BoxedNode, Link, Shared, SharedNode};
use super::{Call, panics};

/// A Rust type that can hold the kata's type `K`.
pub trait Read<K>: Sized {
    fn read(call: &mut Call) -> Self;
}

pub struct Integer;
pub struct Uint32;
pub struct Float;
pub struct Bool;
pub struct Char;
pub struct Text;
pub struct Array<K>(PhantomData<K>);
pub struct List;
pub struct Tree;
pub struct Graph;
pub struct Table;
pub struct NodeOf<const ARGUMENT: usize>;
pub struct Maze;

/// What a parameter can borrow, with the type that owns it during the call.
pub trait Lent {
    type Owner;
    fn lend(owner: &mut Self::Owner) -> &mut Self;
}

impl<T> Lent for T {
    type Owner = T;
    fn lend(owner: &mut T) -> &mut T {
        owner
    }
}

impl<T> Lent for [T] {
    type Owner = Vec<T>;
    fn lend(owner: &mut Vec<T>) -> &mut [T] {
        owner
    }
}

impl Lent for str {
    type Owner = String;
    fn lend(owner: &mut String) -> &mut str {
        owner
    }
}

pub fn lend<T: Lent + ?Sized>(owner: &mut T::Owner) -> &T {
    T::lend(owner)
}

pub fn lend_mut<T: Lent + ?Sized>(owner: &mut T::Owner) -> &mut T {
    T::lend(owner)
}

/// A borrow inside an argument, as in `Vec<&str>`, has no owner in the glue.
impl<K, T: Lent<Owner: Read<K> + 'static> + ?Sized> Read<K> for &T {
    fn read(call: &mut Call) -> Self {
        T::lend(Box::leak(Box::new(Read::read(call))))
    }
}

macro_rules! read {
    ($kata:ty => $($rust:ty),+: |$call:ident| $value:expr) => {$(
        impl Read<$kata> for $rust {
            fn read($call: &mut Call) -> Self {
                $value
            }
        }
    )+};
}

read!(Integer => i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize: |call| fitted(call.input.integer()));
read!(Integer => f64: |call| call.input.float());
read!(Uint32 => i64, i128, isize, u32, u64, u128, usize: |call| fitted(call.input.integer()));
read!(Uint32 => i32: |call| call.input.integer() as i32);
read!(Float => f32, f64: |call| call.input.float() as Self);
read!(Bool => bool: |call| call.input.boolean());
read!(Char => char, u8: |call| fitted(call.input.string().chars().next().unwrap_or_default()));
read!(Char => String: |call| call.input.string());
read!(Text => String: |call| call.input.string());
read!(Text => Vec<u8>: |call| call.input.string().into_bytes());
read!(Text => Vec<char>: |call| call.input.string().chars().collect());

// A rules program may take a structure as a case writes it.
read!(List => Vec<i32>: |call| Read::<Array<Integer>>::read(call));
read!(Tree => Vec<Option<i32>>: |call| Read::<Array<Integer>>::read(call));
read!(Graph => Vec<Vec<i32>>: |call| Read::<Array<Array<Integer>>>::read(call));
read!(Table => Vec<Vec<Option<i32>>>: |call| Read::<Array<Array<Integer>>>::read(call));
read!(Array<Integer> => Option<Vec<i32>>: |call| (!call.input.null()).then(|| Read::<Array<Integer>>::read(call)));
read!(Integer => Option<i32>: |call| (!call.input.null()).then(|| fitted(call.input.integer())));

fn fitted<V: Copy + std::fmt::Debug, T: TryFrom<V>>(value: V) -> T {
    let misfit = || panics::give_up(format!("the input {value:?} does not fit the declared `{}`", type_name::<T>()));
    T::try_from(value).unwrap_or_else(|_| misfit())
}

impl<K, T: Read<K>> Read<Array<K>> for Vec<T> {
    fn read(call: &mut Call) -> Self {
        let mut items = Vec::new();
        call.input.open();
        while call.input.more() {
            items.push(T::read(call));
        }
        items
    }
}

impl<K, T: Read<K>> Read<Array<K>> for VecDeque<T> {
    fn read(call: &mut Call) -> Self {
        <Vec<T> as Read<Array<K>>>::read(call).into()
    }
}

impl<K, T: Read<K>, const N: usize> Read<Array<K>> for [T; N] {
    fn read(call: &mut Call) -> Self {
        match <Vec<T> as Read<Array<K>>>::read(call).try_into() {
            Ok(array) => array,
            Err(_) => wrong_length(N),
        }
    }
}

macro_rules! read_tuple {
    ($length:literal: $($part:ident)+) => {
        impl<K, $($part: Read<K>),+> Read<Array<K>> for ($($part,)+) {
            fn read(call: &mut Call) -> Self {
                call.input.open();
                let tuple = ($(if call.input.more() { $part::read(call) } else { wrong_length($length) },)+);
                if call.input.more() { wrong_length($length) } else { tuple }
            }
        }
    };
}

read_tuple!(2: A B);
read_tuple!(3: A B C);
read_tuple!(4: A B C D);

fn wrong_length(length: usize) -> ! {
    panics::give_up(format!("an array in the input does not have the declared {length} items"))
}

pub trait MazeCell {
    fn with_walls(walls: u8) -> Self;
}

impl<C: MazeCell> Read<Maze> for Vec<Vec<C>> {
    fn read(call: &mut Call) -> Self {
        let mut rows = Vec::new();
        call.input.open_field();
        call.input.open();
        while call.input.more() {
            let walls = row_of_walls(call);
            let mut row = Vec::with_capacity(walls.len());
            while row.len() < walls.len() {
                row.push(C::with_walls(walls[row.len()]));
            }
            rows.push(row);
        }
        rows
    }
}

fn row_of_walls(call: &mut Call) -> Vec<u8> {
    call.input.string().chars().filter_map(|digit| digit.to_digit(16)).map(|walls| walls as u8).collect()
}

impl<N: BoxedNode> Read<List> for Option<Box<N>> {
    fn read(call: &mut Call) -> Self {
        let mut values = <Vec<i32> as Read<List>>::read(call);
        let mut head = None;
        while let Some(value) = values.pop() {
            head = Some(Box::new(N::new(value, head)));
        }
        head
    }
}

/// A type of the kata whose value is reached through one shared node.
pub trait Structure {
    fn root(call: &mut Call, new: fn(i32) -> Link) -> Option<Link>;
}

macro_rules! structure {
    ($($kata:ty: $build:path),+) => {$(
        impl Structure for $kata {
            fn root(call: &mut Call, new: fn(i32) -> Link) -> Option<Link> {
                let made = $build(Read::<$kata>::read(call), new);
                let root = made.first().cloned();
                call.made.extend(made);
                root
            }
        }
    )+};
}

structure!(List: nodes::list, Tree: nodes::tree, Graph: nodes::graph, Table: nodes::table);

impl<const ARGUMENT: usize> Structure for NodeOf<ARGUMENT> {
    fn root(call: &mut Call, _new: fn(i32) -> Link) -> Option<Link> {
        call.node_of(ARGUMENT)
    }
}

impl<K: Structure, N: SharedNode> Read<K> for Option<Shared<N>> {
    fn read(call: &mut Call) -> Self {
        Some(nodes::typed(K::root(call, nodes::new::<N>)?))
    }
}

impl<K: Structure, N: SharedNode> Read<K> for Shared<N> {
    fn read(call: &mut Call) -> Self {
        match K::root(call, nodes::new::<N>) {
            Some(root) => nodes::typed(root),
            None => panics::give_up("the input has no node, so the parameter must be an `Option`".to_owned()),
        }
    }
}
