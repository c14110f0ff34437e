//! Answers: each Rust type is written as what it is, and the judge decides whether that is right.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashSet, VecDeque};

use super::nodes::{self, BoxedNode, Shared, SharedNode};
use super::output::{Output, Wanted};

pub trait Write {
    /// 1 for a maze's cell, one more for each list around it, and 0 for anything else.
    const MAZE_LEVEL: u8 = 0;

    fn write(&self, output: &mut Output);
}

macro_rules! write_as {
    ($($rust:ty),+: |$value:pat_param, $output:ident| $writing:expr) => {$(
        impl Write for $rust {
            fn write(&self, $output: &mut Output) {
                let $value = self;
                $writing
            }
        }
    )+};
}

write_as!((): |_, output| output.null());
write_as!(bool, i8, i16, i64, i128, isize, u8, u16, u32, u64, u128, usize: |value, output| output.scalar(value));
write_as!(i32: |value, output| match output.wanted {
    Wanted::Uint32 => output.integer((*value as u32).into()),
    _ => output.integer((*value).into()),
});
write_as!(f32, f64: |value, output| match value {
    _ if value.is_nan() => output.refuse("NaN"),
    _ if value.is_infinite() => output.refuse("an infinity"),
    _ => output.scalar(&format_args!("{value:?}")),
});
write_as!(char: |value, output| output.string(value.encode_utf8(&mut [0; 4])));
write_as!(str, String, Cow<'_, str>: |value, output| output.string(value));

macro_rules! write_through {
    ($($pointer:ty),+) => {$(
        impl<T: Write + ?Sized> Write for $pointer {
            const MAZE_LEVEL: u8 = T::MAZE_LEVEL;

            fn write(&self, output: &mut Output) {
                T::write(self, output);
            }
        }
    )+};
}

write_through!(&T, &mut T);

impl<T: Write> Write for Option<T> {
    fn write(&self, output: &mut Output) {
        match self {
            Some(value) => value.write(output),
            None if matches!(output.wanted, Wanted::IndexIn(_)) => output.integer(-1),
            None => output.null(),
        }
    }
}

macro_rules! write_list {
    ($($list:ty $(where const $length:ident)?),+) => {$(
        impl<T: Write $(, const $length: usize)?> Write for $list {
            const MAZE_LEVEL: u8 = T::MAZE_LEVEL + (T::MAZE_LEVEL > 0) as u8;

            fn write(&self, output: &mut Output) {
                output.open(Self::MAZE_LEVEL);
                for item in self {
                    item.write(output);
                }
                output.close(Self::MAZE_LEVEL);
            }
        }
    )+};
}

write_list!(Vec<T>, [T], [T; N] where const N, VecDeque<T>, BTreeSet<T>, HashSet<T>);

/// Implements [`Write`] for the tuple of these parts, and for each shorter one.
macro_rules! write_tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Write, $($rest: Write),*> Write for ($first, $($rest),*) {
            #[allow(non_snake_case)]
            fn write(&self, output: &mut Output) {
                let ($first, $($rest),*) = self;
                output.open(0);
                $first.write(output);
                $($rest.write(output);)*
                output.close(0);
            }
        }
        write_tuples!($($rest)*);
    };
}

write_tuples!(A B C D E F G H I J K L);

impl<N: BoxedNode> Write for Box<N> {
    fn write(&self, output: &mut Output) {
        // A box cannot be shared, so it is known by its value alone.
        if matches!(output.wanted, Wanted::NodeOf(_)) {
            return self.value().write(output);
        }
        output.open(0);
        let mut next: Option<&N> = Some(self);
        while let Some(node) = next {
            node.value().write(output);
            next = node.next();
        }
        output.close(0);
    }
}

impl<N: SharedNode> Write for Shared<N> {
    fn write(&self, output: &mut Output) {
        nodes::write(self.clone(), output);
    }
}
