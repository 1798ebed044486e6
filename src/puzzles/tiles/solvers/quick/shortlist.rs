//! Picks items without a branch. The beam's choices are as good as random, so the processor would guess half wrong.

pub struct Shortlist<T, const ROOM: usize> {
    items: [T; ROOM],
    len: usize,
}

impl<T: Copy, const ROOM: usize> Shortlist<T, ROOM> {
    pub fn new(filler: T) -> Self {
        Shortlist { items: [filler; ROOM], len: 0 }
    }

    /// An item that is not taken is written over by the next.
    #[inline(always)]
    pub fn offer(&mut self, item: T, is_taken: bool) {
        self.items[self.len] = item;
        self.len += usize::from(is_taken);
    }

    pub fn taken(&self) -> &[T] {
        &self.items[..self.len]
    }
}
