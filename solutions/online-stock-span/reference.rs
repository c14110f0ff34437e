//! Keep a stack of falling prices, each with its span.

#[derive(Default)]
struct StockSpanner {
    falling: Vec<(i32, i32)>,
}

impl StockSpanner {
    fn new() -> Self {
        Self::default()
    }

    fn next(&mut self, price: i32) -> i32 {
        let mut span = 1;
        while let Some((_, covered)) = self.falling.pop_if(|(earlier, _)| *earlier <= price) {
            span += covered;
        }
        self.falling.push((price, span));
        span
    }
}
