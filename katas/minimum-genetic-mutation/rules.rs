//! The genes of a random walk from the first gene, which ends at the last gene. One may be left out.

pub fn build(start_gene: String, changes: Vec<Vec<i32>>, left_out: Vec<i32>) -> (String, String, Vec<String>) {
    let (mut gene, mut bank) = (start_gene.clone(), Vec::new());
    for change in changes {
        let place = change[0] as usize;
        let letter = ("ACGT".find(&gene[place..=place]).unwrap_or(0) + change[1] as usize) % 4;
        gene.replace_range(place..=place, &"ACGT"[letter..=letter]);
        bank.push(gene.clone());
    }
    for place in left_out {
        bank.remove(place as usize % bank.len());
    }
    bank.sort_unstable();
    bank.dedup();
    (start_gene, gene, bank)
}
