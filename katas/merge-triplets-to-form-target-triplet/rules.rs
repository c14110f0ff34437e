//! A target whose three numbers come from the triplets. With an even first pick, it is their whole merge.

pub fn build(triplets: Vec<Vec<i32>>, picks: Vec<i32>) -> (Vec<Vec<i32>>, Vec<i32>) {
    let number = |place: usize| {
        let sources = if picks[0] % 2 == 0 { &picks[..] } else { &picks[place..=place] };
        sources.iter().map(|&pick| triplets[pick as usize][place]).fold(1, i32::max)
    };
    let target = (0..3).map(number).collect();
    (triplets, target)
}
