//! At each opening bracket, save the text so far and the count on a stack.

use std::mem::take;

impl Solution {
    pub fn decode_string(s: String) -> String {
        let (mut saved, mut text, mut times) = (Vec::new(), String::new(), 0);
        for character in s.chars() {
            match character {
                '0'..='9' => times = times * 10 + (character as usize - '0' as usize),
                '[' => saved.push((take(&mut text), take(&mut times))),
                ']' => {
                    let (before, repeats) = saved.pop().expect("the brackets are balanced");
                    text = before + &text.repeat(repeats);
                }
                letter => text.push(letter),
            }
        }
        text
    }
}
