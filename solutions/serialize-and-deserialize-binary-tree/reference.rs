//! Write the tree in preorder, with a marker for each missing child.

use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

struct Codec;

impl Codec {
    fn new() -> Self {
        Codec
    }

    fn serialize(&self, root: Tree) -> String {
        let mut words = Vec::new();
        write(&root, &mut words);
        words.join(" ")
    }

    fn deserialize(&self, data: String) -> Tree {
        read(&mut data.split(' '))
    }
}

fn write(tree: &Tree, words: &mut Vec<String>) {
    let Some(node) = tree else { return words.push("#".into()) };
    let node = node.borrow();
    words.push(node.val.to_string());
    write(&node.left, words);
    write(&node.right, words);
}

fn read<'a>(words: &mut impl Iterator<Item = &'a str>) -> Tree {
    let val = words.next()?.parse().ok()?;
    Some(Rc::new(RefCell::new(TreeNode { val, left: read(words), right: read(words) })))
}
