// Turns one struct for each lane into one vector for each member, and back. Four numbers move at
// once, which is several times faster than a gather for each.

// Highway compiles this header once for each instruction set, so its guard flips.
#if defined(POPULACE_RECORDS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef POPULACE_RECORDS_INL_H
#undef POPULACE_RECORDS_INL_H
#else
#define POPULACE_RECORDS_INL_H
#endif

#include "sim/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace populace::HWY_NAMESPACE {

/// Which item of an array each lane stands for.
using Indices = std::array<std::uint32_t, lanes>;
using Quad = std::array<Floats, 4>;

/// The inhabitants in a block's slots. Unused lanes repeat the last.
HWY_INLINE Indices ownersOf(const Crowd& crowd, const Block& block) {
    Indices owners;
    const std::uint32_t* first = &crowd.grid.owners()[block.first];
    if (HWY_LIKELY(block.full())) {
        hn::StoreU(hn::LoadU(naturals, first), naturals, owners.data());
    } else {
        owners.fill(first[block.count - 1]);
        std::copy_n(first, block.count, owners.begin());
    }
    return owners;
}

HWY_INLINE void prefetchLine(const void* address) {
    constexpr int forReading = 0;
    constexpr int intoSecondLevel = 2;
    __builtin_prefetch(address, forReading, intoSecondLevel);
}

/// A record may lie across two cache lines.
template <class Record>
HWY_INLINE void prefetchRecord(const Record& record) {
    prefetchLine(&record);
    if constexpr (alignof(Record) < sizeof(Record) && sizeof(Record) > 16) {
        prefetchLine(reinterpret_cast<const std::byte*>(&record + 1) - 1);
    }
}

/// A block's inhabitants are scattered over the state's arrays, so they are prefetched.
HWY_INLINE void prefetch(const Crowd& crowd, const Block& block, const auto&... arrays) {
    for (const Inhabitant one : crowd.grid.owners().subspan(block.first, block.count)) {
        (prefetchRecord(arrays[one]), ...);
    }
}

/// The same for a block that is far enough ahead for its records to arrive in time.
HWY_INLINE void prefetchAhead(const Crowd& crowd, const Block& block, const auto&... arrays) {
    constexpr std::uint32_t slotsAhead = 64;
    prefetch(crowd,
             Block::from(std::min(block.first + slotsAhead, crowd.size()), {0, crowd.size()}),
             arrays...);
}

HWY_INLINE Indices indicesIn(Ints values) {
    Indices indices;
    hn::StoreU(hn::BitCast(naturals, values), naturals, indices.data());
    return indices;
}

#if HWY_TARGET == HWY_SCALAR

HWY_INLINE Quad loadQuad(const float* base, std::size_t stride, const Indices& indices) {
    const float* at = base + stride * indices[0];
    return {hn::LoadU(floats, at), hn::LoadU(floats, at + 1), hn::LoadU(floats, at + 2),
            hn::LoadU(floats, at + 3)};
}

HWY_INLINE void storeQuad(const Quad& quad, float* base, std::size_t stride,
                          const Indices& indices) {
    for (std::size_t i = 0; i < 4; ++i) {
        hn::StoreU(quad[i], floats, base + stride * indices[0] + i);
    }
}

#else

/// Swaps rows and columns within each group of four lanes.
HWY_INLINE Quad transposed(const Quad& rows) {
    const Floats a = hn::InterleaveLower(floats, rows[0], rows[2]);
    const Floats b = hn::InterleaveLower(floats, rows[1], rows[3]);
    const Floats c = hn::InterleaveUpper(floats, rows[0], rows[2]);
    const Floats d = hn::InterleaveUpper(floats, rows[1], rows[3]);
    return {hn::InterleaveLower(floats, a, b), hn::InterleaveUpper(floats, a, b),
            hn::InterleaveLower(floats, c, d), hn::InterleaveUpper(floats, c, d)};
}

/// Four numbers from the item of every fourth index, side by side.
template <class Tag>
HWY_INLINE hn::Vec<Tag> loadRow(Tag tag, const float* base, std::size_t stride,
                                const std::uint32_t* indices) {
    if constexpr (hn::MaxLanes(Tag()) == 4) {
        return hn::LoadU(tag, base + stride * *indices);
    } else {
        constexpr hn::Half<Tag> half;
        return hn::Combine(tag, loadRow(half, base, stride, indices + hn::MaxLanes(half)),
                           loadRow(half, base, stride, indices));
    }
}

template <class Tag>
HWY_INLINE void storeRow(hn::Vec<Tag> row, Tag tag, float* base, std::size_t stride,
                         const std::uint32_t* indices) {
    if constexpr (hn::MaxLanes(Tag()) == 4) {
        hn::StoreU(row, tag, base + stride * *indices);
    } else {
        constexpr hn::Half<Tag> half;
        storeRow(hn::LowerHalf(half, row), half, base, stride, indices);
        storeRow(hn::UpperHalf(half, row), half, base, stride, indices + hn::MaxLanes(half));
    }
}

HWY_INLINE Quad loadQuad(const float* base, std::size_t stride, const Indices& indices) {
    return transposed(
        {loadRow(floats, base, stride, &indices[0]), loadRow(floats, base, stride, &indices[1]),
         loadRow(floats, base, stride, &indices[2]), loadRow(floats, base, stride, &indices[3])});
}

HWY_INLINE void storeQuad(const Quad& quad, float* base, std::size_t stride,
                          const Indices& indices) {
    Quad rows = transposed(quad);
#pragma GCC unroll 4
    for (std::size_t i = 0; i < 4; ++i) {
        storeRow(rows[i], floats, base, stride, &indices[i]);
    }
}

#endif

/// A copy of one struct in each lane. The compiler leaves out the members that are never read.
/// Do not declare one `const`, nor a `Quad`: g++ 12 then keeps it in memory, and not in registers.
template <class Record>
class Records {
public:
    /// `first` may be a member of the first item of an array whose items are `itemBytes` long.
    HWY_INLINE Records(const Record* first, const Indices& indices,
                       std::size_t itemBytes = sizeof(Record)) {
#pragma GCC unroll 8
        for (std::size_t word = 0; word < words; word += 4) {
            const std::size_t start = std::min(word, words - 4);
            Quad quad =
                loadQuad(reinterpret_cast<const float*>(first) + start, itemBytes / 4, indices);
            words_[start] = quad[0];
            words_[start + 1] = quad[1];
            words_[start + 2] = quad[2];
            words_[start + 3] = quad[3];
        }
    }

    /// Writes back the first `count` lanes.
    HWY_INLINE void store(Record* first, Indices indices, std::uint32_t count) const {
        if (count == lanes) {
            storeAll(first, indices);
            return;
        }
        std::array<Record, lanes> whole;
        storeAll(whole.data(), indicesIn(hn::Iota(ints, 0)));
        for (std::uint32_t lane = 0; lane < count; ++lane) {
            first[indices[lane]] = whole[lane];
        }
    }

    HWY_INLINE Floats operator[](float Record::* member) const { return words_[wordOf(member)]; }
    HWY_INLINE Vec2Lanes operator[](Vec2 Record::* member) const {
        return {words_[wordOf(member)], words_[wordOf(member) + 1]};
    }
    HWY_INLINE Vec3Lanes operator[](Vec3 Record::* member) const {
        return {{words_[wordOf(member)], words_[wordOf(member) + 2]}, words_[wordOf(member) + 1]};
    }
    /// A whole number, a flag or an enumerator.
    template <class Whole>
    HWY_INLINE Ints operator[](Whole Record::* member) const {
        const Ints word = hn::BitCast(ints, words_[wordOf(member)]);
        const auto shift = static_cast<int>(offsetOf(member) % 4 * 8);
        return sizeof(Whole) == 4 ? word : hn::And(hn::ShiftRightSame(word, shift), all(0xFF));
    }
    template <class Whole>
    HWY_INLINE Mask is(Whole Record::* member, Whole value) const {
        return equal((*this)[member], all(static_cast<std::int32_t>(value)));
    }

    HWY_INLINE void set(float Record::* member, Floats value) {
        words_[wordOf(member)] = canonicalZero(value);
    }
    HWY_INLINE void set(Vec3 Record::* member, Vec3Lanes value) {
        words_[wordOf(member)] = canonicalZero(value.flat.x);
        words_[wordOf(member) + 1] = canonicalZero(value.y);
        words_[wordOf(member) + 2] = canonicalZero(value.flat.z);
    }

    HWY_INLINE void setWhere(Mask mask, float Record::* member, Floats value) {
        setWordWhere(mask, wordOf(member), canonicalZero(value));
    }
    HWY_INLINE void setWhere(Mask mask, Vec2 Record::* member, Vec2Lanes value) {
        setWordWhere(mask, wordOf(member), canonicalZero(value.x));
        setWordWhere(mask, wordOf(member) + 1, canonicalZero(value.z));
    }
    template <std::integral Whole>
    HWY_INLINE void setWhere(Mask mask, Whole Record::* member, Ints value) {
        static_assert(sizeof(Whole) == 4);
        setWordWhere(mask, wordOf(member), hn::BitCast(floats, value));
    }

private:
    static_assert(std::is_trivially_copyable_v<Record> && sizeof(Record) % 4 == 0 &&
                  sizeof(Record) >= 16);
    static constexpr std::size_t words = sizeof(Record) / 4;

    template <class Member>
    static HWY_INLINE std::size_t offsetOf(Member Record::* member) {
        // A pointer to a data member is its offset, in the ABI of every system that we build on.
        return std::bit_cast<std::size_t>(member);
    }
    template <class Member>
    static HWY_INLINE std::size_t wordOf(Member Record::* member) {
        return offsetOf(member) / 4;
    }

    HWY_INLINE void setWordWhere(Mask mask, std::size_t word, Floats value) {
        words_[word] = pick(mask, value, words_[word]);
    }

    HWY_INLINE void storeAll(Record* first, const Indices& indices) const {
        static_assert(words % 4 == 0);
#pragma GCC unroll 8
        for (std::size_t word = 0; word < words; word += 4) {
            storeQuad({words_[word], words_[word + 1], words_[word + 2], words_[word + 3]},
                      reinterpret_cast<float*>(first) + word, words, indices);
        }
    }

    std::array<Floats, words> words_;
};

} // namespace populace::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
