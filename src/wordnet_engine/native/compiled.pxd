# The types and bit tricks of the compiled modules.
# interpreted.py has the same names in Python, and says what each is for.

ctypedef int Int
ctypedef bint Flag
ctypedef unsigned char U8
ctypedef unsigned short U16
ctypedef unsigned int U32
ctypedef unsigned long long U64
ctypedef unsigned long long Symbols
ctypedef double Real
ctypedef const unsigned char* Row
ctypedef const unsigned char[::1] Bytes
ctypedef const unsigned long long[::1] Table
ctypedef unsigned char[::1] U8s
ctypedef unsigned int[::1] U32s
ctypedef unsigned long long[::1] U64s
ctypedef double[::1] Reals

cdef enum:
    END = 0
    TURN = 1
    FIRST_LETTER = 2
    WILD = 60
    KEY = 61
    PIVOT = 62
    WORD_END = 63
    SYMBOL_BITS = 6
    SYMBOL_MASK = 63
    SYMBOL_COUNT = 64
    CODE_OFFSET = 63
    RACK_ROOM = 8
    SUBSET_MASK = 255
    CHILDREN_SHIFT = 32
    BATCH = 128
    UNREACHABLE = 1000000

cdef extern from *:
    """
    typedef unsigned long long wn_bits;
    static inline int wn_portable_popcount(wn_bits x) {
        x -= (x >> 1) & 0x5555555555555555u;
        x = (x & 0x3333333333333333u) + ((x >> 2) & 0x3333333333333333u);
        return (int)((((x + (x >> 4)) & 0x0F0F0F0F0F0F0F0Fu) * 0x0101010101010101u) >> 56);
    }
    static inline int wn_popcount(wn_bits x) {
    #if defined(__GNUC__) && defined(__x86_64__) && !defined(__POPCNT__)
        /* The first x86-64 processors lack the instruction, so ask before using it. */
        if (__builtin_expect(__builtin_cpu_supports("popcnt") != 0, 1)) {
            __asm__ volatile("popcntq %0, %0" : "+r"(x) : : "cc");
            return (int)x;
        }
        return wn_portable_popcount(x);
    #elif defined(__GNUC__)
        return __builtin_popcountll(x);
    #else
        return wn_portable_popcount(x);
    #endif
    }
    #if defined(__GNUC__)
    #define wn_prefetch(nodes, index) __builtin_prefetch((char *)(nodes).data + 8 * (size_t)(index))
    #define wn_lowest(x) __builtin_ctzll(x)
    #define wn_highest(x) (63 - __builtin_clzll(x))
    #else
    #define wn_prefetch(nodes, index) ((void)0)
    static inline int wn_lowest(wn_bits x) { return wn_popcount((x - 1) & ~x); }
    static inline int wn_highest(wn_bits x) { int n = 0; while (x >>= 1) n++; return n; }
    #endif
    """
    # An enum would cut this to 32 bits.
    const Symbols LETTERS "0x0FFFFFFFFFFFFFFCULL"
    int popcount "wn_popcount"(U64 bits) noexcept nogil
    int lowest "wn_lowest"(U64 bits) noexcept nogil
    void prefetch "wn_prefetch"(Table nodes, unsigned int index) noexcept nogil
    int highest "wn_highest"(U64 bits) noexcept nogil


cdef inline U64 bit(int place) noexcept nogil:
    return 1ULL << place


cdef inline U32 lowest_bit(U32 bits) noexcept nogil:
    return bits & (~bits + 1)


cdef inline Symbols symbols_at(Table sets, U64 node) noexcept nogil:
    return sets[<U32>node] if sets.shape[0] > 1 else <U32>node


cdef inline U32 child_index(Table sets, U64 node, int symbol) noexcept nogil:
    return (node >> CHILDREN_SHIFT) + popcount(symbols_at(sets, node) & (bit(symbol) - bit(TURN)))


cdef inline int floor(double positive) noexcept nogil:
    return <int>positive


cdef inline U64 mix(U64 x) noexcept nogil:
    x += 0x9E3779B97F4A7C15ULL
    x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9ULL
    x = (x ^ (x >> 27)) * 0x94D049BB133111EBULL
    return x ^ (x >> 31)
