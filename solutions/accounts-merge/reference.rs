//! Join the accounts that share an address with union-find, and collect the addresses by leader.

use std::collections::{BTreeMap, HashMap};

impl Solution {
    pub fn accounts_merge(accounts: Vec<Vec<String>>) -> Vec<Vec<String>> {
        let (mut leaders, mut owners): (Vec<usize>, _) = ((0..accounts.len()).collect(), BTreeMap::new());
        for (account, entries) in accounts.iter().enumerate() {
            for address in &entries[1..] {
                let [one, other] =
                    [account, *owners.entry(address).or_insert(account)].map(|account| find(&mut leaders, account));
                leaders[one] = other;
            }
        }
        let mut people = HashMap::new();
        for (address, account) in owners {
            people
                .entry(find(&mut leaders, account))
                .or_insert_with(|| vec![accounts[account][0].clone()])
                .push(address.clone());
        }
        people.into_values().collect()
    }
}

fn find(leaders: &mut [usize], mut account: usize) -> usize {
    while leaders[account] != account {
        leaders[account] = leaders[leaders[account]];
        account = leaders[account];
    }
    account
}
