//! Disjoint sets, joined and searched in near-constant time.

pub struct Sets {
    parent: Vec<u32>,
    size: Vec<u32>,
}

impl Sets {
    pub fn new(count: usize) -> Self {
        Self { parent: (0..count as u32).collect(), size: vec![1; count] }
    }

    pub fn find(&mut self, mut member: u32) -> u32 {
        while self.parent[member as usize] != member {
            let grandparent = self.parent[self.parent[member as usize] as usize];
            self.parent[member as usize] = grandparent;
            member = grandparent;
        }
        member
    }

    pub fn size_of(&mut self, member: u32) -> usize {
        let root = self.find(member);
        self.size[root as usize] as usize
    }

    pub fn together(&mut self, a: u32, b: u32) -> bool {
        self.find(a) == self.find(b)
    }

    /// False if they were one set already.
    pub fn join(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.find(a) as usize, self.find(b) as usize);
        if a == b {
            return false;
        }
        let (small, large) = if self.size[a] < self.size[b] { (a, b) } else { (b, a) };
        self.parent[small] = large as u32;
        self.size[large] += self.size[small];
        true
    }
}
