//! The table of proved bounds. An entry is one word, so threads share it without locks.

use std::collections::TryReserveError;
use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::board::Outlook;

/// An entry, from its lowest bit: low (6 bits), high (6), pit (4), work (4), age (2), check (42).
const CHECK_SHIFT: u32 = 22;
/// A bound is stored as the seeds that the mover has yet to gain, plus this. The ends of the
/// range, 0 and 63, mean no bound.
const GAIN_OFFSET: i32 = 20;
/// The pit of an entry that has no best move.
const NO_PIT: u8 = 15;

/// What is proved about a position.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub low: i32,
    pub high: i32,
    /// The move that achieves `low`.
    pub pit: u8,
    /// Half the binary logarithm of the nodes that the proof took.
    pub work: u8,
}

impl Entry {
    /// The bound that answers `margin >= beta`, if either does, and the best move.
    #[inline]
    pub fn verdict(&self, beta: i32) -> Option<(i32, u8)> {
        let bound = if self.low >= beta { self.low } else { self.high };
        (self.low >= beta || self.high < beta).then_some((bound, self.pit))
    }
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    age: u64,
    /// The nodes searched at this age.
    nodes: u64,
}

impl Table {
    pub fn new(bytes: usize) -> Result<Table, TryReserveError> {
        let count = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::new();
        buckets.try_reserve_exact(count)?;
        buckets.resize_with(count, Bucket::default);
        Ok(Table { buckets, age: 0, nodes: 0 })
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        (self.age, self.nodes) = (0, 0);
    }

    /// The format's name and version, and the table's size.
    fn header(&self) -> Vec<u8> {
        [*b"SELUSTT1", (self.buckets.len() as u64).to_le_bytes()].concat()
    }

    pub fn save(&self, mut output: impl Write) -> io::Result<()> {
        output.write_all(&self.header())?;
        for slot in self.buckets.iter().flat_map(|bucket| &bucket.0) {
            output.write_all(&slot.load(Relaxed).to_le_bytes())?;
        }
        output.flush()
    }

    pub fn restore(&mut self, mut input: impl Read) -> io::Result<()> {
        let (mut header, mut word) = (self.header(), [0; 8]);
        input.read_exact(&mut header)?;
        if header != self.header() {
            return Err(io::Error::other("it is not a saved table of this version and size"));
        }
        for slot in self.buckets.iter_mut().flat_map(|bucket| &mut bucket.0) {
            input.read_exact(&mut word)?;
            *slot.get_mut() = u64::from_le_bytes(word);
        }
        Ok(())
    }

    /// Counts the nodes of a search. Each time they could have filled half the table, the entries
    /// so far grow older and give way sooner, so that earlier positions do not clog it.
    pub fn count(&mut self, nodes: u64) {
        self.nodes += nodes;
        if self.nodes >= 2 * self.buckets.len() as u64 {
            (self.age, self.nodes) = ((self.age + 1) & 3, 0);
        }
    }

    /// The key's high bits choose the bucket and its low bits are the check.
    #[inline]
    fn bucket(&self, key: u64) -> &[AtomicU64; 4] {
        &self.buckets[(((key >> 32) * self.buckets.len() as u64) >> 32) as usize].0
    }

    /// Reads from a key's bucket, so that several cache misses can overlap.
    #[inline]
    pub fn touch(&self, key: u64) -> u64 {
        self.bucket(key)[0].load(Relaxed)
    }

    /// The stored bounds of a position, or those of its outlook.
    #[inline]
    pub fn get(&self, key: u64, outlook: &Outlook) -> Entry {
        let mut found = u64::from(NO_PIT) << 12 | 63 << 6;
        for slot in self.bucket(key) {
            let word = slot.load(Relaxed);
            found = std::hint::select_unpredictable(matches(word, key), word, found);
        }
        let margin = |code: u64| outlook.lead - outlook.loose + 2 * (code as i32 - GAIN_OFFSET);
        let (low, high) = (found & 63, found >> 6 & 63);
        Entry {
            low: if low == 0 { outlook.low } else { margin(low).max(outlook.low) },
            high: if high == 63 { outlook.high } else { margin(high).min(outlook.high) },
            pit: (found >> 12 & 15) as u8,
            work: (found >> 16 & 15) as u8,
        }
    }

    /// Stores an entry over the position's own, or else over the one that is cheapest to redo.
    #[inline]
    pub fn put(&self, key: u64, outlook: &Outlook, entry: Entry) {
        let code = |margin: i32| {
            (((margin - outlook.lead + outlook.loose) >> 1) + GAIN_OFFSET).clamp(0, 63) as u64
        };
        let word = key << CHECK_SHIFT
            | self.age << 20
            | u64::from(entry.work.min(15)) << 16
            | u64::from(entry.pit) << 12
            | code(entry.high) << 6
            | code(entry.low);
        let bucket = self.bucket(key);
        let mut cheapest = u64::MAX;
        for (index, slot) in (0..).zip(bucket) {
            let old = slot.load(Relaxed);
            let fresh = old >> 20 & 3 == self.age && old != 0;
            let worth = 1 + (old >> 16 & 15) + 2 * u64::from(fresh);
            cheapest = cheapest.min(if matches(old, key) { index } else { worth << 2 | index });
        }
        bucket[(cheapest & 3) as usize].store(word, Relaxed);
    }
}

#[inline]
fn matches(word: u64, key: u64) -> bool {
    (word ^ key << CHECK_SHIFT) >> CHECK_SHIFT == 0
}
