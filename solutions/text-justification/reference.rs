//! Fill each line greedily, and share out its spaces with a division and a remainder.

impl Solution {
    pub fn full_justify(words: Vec<String>, max_width: i32) -> Vec<String> {
        let width = max_width as usize;
        let (mut lines, mut line, mut letters) = (Vec::new(), Vec::new(), 0);
        for word in words {
            if letters + line.len() + word.len() > width {
                lines.push(justify(&line, width - letters));
                (line, letters) = (Vec::new(), 0);
            }
            letters += word.len();
            line.push(word);
        }
        lines.push(format!("{:width$}", line.join(" ")));
        lines
    }
}

fn justify(line: &[String], spaces: usize) -> String {
    // A single word has its one gap after it.
    let gaps = (line.len() - 1).max(1);
    let after = |index: usize| if index < gaps { spaces / gaps + usize::from(index < spaces % gaps) } else { 0 };
    line.iter().enumerate().map(|(index, word)| format!("{word}{}", " ".repeat(after(index)))).collect()
}
