//! An account is a name and addresses, and an address has only one name.

use std::collections::HashMap;
use std::iter::once;

pub fn validate(accounts: Vec<Vec<String>>) -> String {
    let mut names = HashMap::new();
    for account in &accounts {
        let name = &account[0];
        if !(1..=30).contains(&name.len()) || !name.bytes().all(|letter| letter.is_ascii_alphabetic()) {
            return format!("{name:?} is not a name of 1 to 30 letters");
        }
        for address in &account[1..] {
            let parts: Vec<&str> = address.split('@').collect();
            if address.len() > 30
                || !matches!(parts[..], [user, host] if !user.is_empty() && host.trim_matches('.').contains('.'))
            {
                return format!("{address:?} is not an address of up to 30 characters");
            }
            if *names.entry(address).or_insert(name) != name {
                return format!("{address:?} belongs to two names");
            }
        }
    }
    String::new()
}

pub fn build(accounts: Vec<Vec<i32>>, people: i32) -> Vec<Vec<String>> {
    let account = |numbers: Vec<i32>| {
        let person = numbers[0] % people;
        let name = ["Kim", "Lee", "Ada"][person as usize % 3];
        let address = |number: &i32| format!("{}{}@m{person}.co", ["a", "B", "a_"][*number as usize % 3], number / 3);
        once(name.to_owned()).chain(numbers.iter().map(address)).collect()
    };
    accounts.into_iter().map(account).collect()
}
