//! The table of proved bounds. An entry is one word, so threads share it without locks.

use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use zerocopy::FromBytes;

use super::board::Outlook;
use super::memory::Memory;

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

type Bucket = [AtomicU64; 4];

/// What a solver keeps from one search to the next.
pub struct Store {
    memory: Memory,
    age: u64,
    /// The nodes searched at this age.
    nodes: u64,
}

impl Store {
    pub fn new(bytes: usize) -> Option<Store> {
        let buckets = (bytes / size_of::<Bucket>()).max(1);
        Some(Store { memory: Memory::new(buckets * size_of::<Bucket>())?, age: 0, nodes: 0 })
    }

    pub fn clear(&mut self) {
        self.memory.bytes_mut().fill(0);
        (self.age, self.nodes) = (0, 0);
    }

    fn buckets(&self) -> u64 {
        (self.memory.bytes().len() / size_of::<Bucket>()) as u64
    }

    /// The format's name and version, and the table's size.
    fn header(&self) -> Vec<u8> {
        [*b"SELUSTT1", self.buckets().to_ne_bytes()].concat()
    }

    pub fn save(&self, mut output: impl Write) -> io::Result<()> {
        output.write_all(&self.header())?;
        output.write_all(self.memory.bytes())?;
        output.flush()
    }

    pub fn restore(&mut self, mut input: impl Read) -> io::Result<()> {
        let mut header = self.header();
        input.read_exact(&mut header)?;
        if header != self.header() {
            return Err(io::Error::other("it is not a saved table of this version and size"));
        }
        input.read_exact(self.memory.bytes_mut())
    }

    /// Counts the nodes of a search. Each time they could have filled half the table, the entries
    /// so far grow older and give way sooner, so that earlier positions do not clog it.
    pub fn count(&mut self, nodes: u64) {
        self.nodes += nodes;
        if self.nodes >= 2 * self.buckets() {
            (self.age, self.nodes) = ((self.age + 1) & 3, 0);
        }
    }

    pub fn table(&mut self) -> Table<'_> {
        let buckets = <[Bucket]>::mut_from_bytes(self.memory.bytes_mut());
        Table { buckets: buckets.expect("the memory is whole, aligned buckets"), age: self.age }
    }
}

/// A [`Store`] as the threads of one search share it.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    buckets: &'a [Bucket],
    age: u64,
}

impl Table<'_> {
    /// The key's high bits choose the bucket and its low bits are the check.
    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[(((key >> 32) * self.buckets.len() as u64) >> 32) as usize]
    }

    /// Fetches the buckets of several keys at once, so that their cache misses overlap.
    #[inline]
    pub fn prefetch(&self, keys: impl Iterator<Item = u64>) {
        let buckets = keys.map(|key| self.bucket(key));
        #[cfg(target_arch = "x86_64")]
        buckets.for_each(safe_arch::prefetch_t0);
        #[cfg(not(target_arch = "x86_64"))]
        std::hint::black_box(buckets.fold(0, |all, bucket| all ^ bucket[0].load(Relaxed)));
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
