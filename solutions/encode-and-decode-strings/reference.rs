//! Write each string after its length and a colon.

struct Codec;

impl Codec {
    fn new() -> Self {
        Codec
    }

    fn encode(&self, strs: Vec<String>) -> String {
        strs.iter().map(|text| format!("{}:{text}", text.len())).collect()
    }

    fn decode(&self, s: String) -> Vec<String> {
        let (mut strs, mut rest) = (Vec::new(), s.as_str());
        while let Some((length, after)) = rest.split_once(':') {
            let text;
            (text, rest) = after.split_at(length.parse().expect("a length comes before the colon"));
            strs.push(text.to_owned());
        }
        strs
    }
}
