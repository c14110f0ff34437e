// Follows the solution, and prints the answer to each board on standard input: its side, then its cells.

struct Solution;

fn main() {
    for line in std::io::stdin().lines() {
        let numbers: Vec<i32> = line.unwrap().split(' ').map(|number| number.parse().unwrap()).collect();
        let board = numbers[1..].chunks(numbers[0] as usize).map(Vec::from).collect();
        println!("{}", Solution::snakes_and_ladders(board));
    }
}
