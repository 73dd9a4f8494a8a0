#include "retarget/clip_meter.h"

#include "retarget/character.h"
#include "retarget/entry_fit.h"
#include "retarget/locomotion.h"
#include "retarget/travelling_loop.h"

#include <mutex>

namespace populace {
namespace {

/// Keeps one value for each asset that is still alive.
template <class Value>
class AssetCache {
public:
    /// `make` runs unlocked, unless the value that is kept `isCurrent`.
    Value get(const std::shared_ptr<const Asset>& asset, const auto& isCurrent, const auto& make) {
        {
            const std::scoped_lock lock(mutex_);
            if (const auto known = values_.find(asset);
                known != values_.end() && isCurrent(known->second)) {
                return known->second;
            }
        }
        Value value = make();
        const std::scoped_lock lock(mutex_);
        std::erase_if(values_, [](const auto& known) { return known.first.expired(); });
        values_.insert_or_assign(asset, value);
        return value;
    }

private:
    std::mutex mutex_;
    std::map<std::weak_ptr<const Asset>, Value, std::owner_less<>> values_;
};

struct CachedFit {
    ClipEntry entry;
    std::shared_ptr<const Fit> fit; ///< Null if it failed.
    Diagnostics errors;
};

class ClipMeter final : public MotionMeter {
public:
    float rootMotionSpeed(const ClipSource& clip) const override {
        const Result<FittedClip> fitted = fittedClipOf(clip);
        return fitted ? rootMotionSpeedOf(applyCut(fitted->fit->clip, clip.entry)) : 0;
    }

    Result<std::vector<RootPath>> rootPaths(std::span<const ClipSource> clips) const override {
        const auto takes = fittedClipsOf(clips);
        const Result<Ensemble> ensemble = takes ? ensembleOf(*takes) : takes.diagnostics();
        if (!ensemble) {
            return ensemble.diagnostics();
        }
        const ClipEntry& leader = clips.front().entry;
        std::vector<RootPath> paths;
        for (TravellingLoop& loop : closeLoops(cutClipsOf(*ensemble, leader), leader.cut.seam)) {
            paths.push_back(std::move(loop.path));
        }
        return paths;
    }

    Status checkLocomotion(const ClipSource& take) const override {
        const Result<FittedClip> fitted = fittedClipOf(take);
        if (!fitted) {
            return fitted.diagnostics();
        }
        const Clip clip = applyCut(withTravelRestored(fitted->fit->clip), take.entry);
        return {Done{}, findLocomotion(clip, rootTrackOf(clip)).diagnostics()};
    }

    float legRatio(const std::shared_ptr<const Asset>& character) const override {
        static AssetCache<float> ratios;
        return ratios.get(
            character, [](float /*ratio*/) { return true; },
            [&] {
                const Result<Asset> figure = asCharacter(*character);
                return figure ? legLengthOf(figure->rig) / legLengthOf(stockBones()) : 0.F;
            });
    }
};

} // namespace

Result<FittedClip> fittedClipOf(const ClipSource& clip) {
    static AssetCache<CachedFit> fits;
    const ClipEntry& entry = clip.entry;
    const CachedFit cached = fits.get(
        clip.asset,
        [&](const CachedFit& known) {
            return known.entry.reading == entry.reading && known.entry.bones == entry.bones &&
                   known.entry.contacts == entry.contacts;
        },
        [&] {
            Result<Fit> fit = fitEntry(*clip.asset, entry);
            return fit ? CachedFit{entry, std::make_shared<const Fit>(*std::move(fit))}
                       : CachedFit{entry, nullptr, fit.diagnostics()};
        });
    return cached.fit ? Result<FittedClip>(FittedClip{clip, cached.fit}) : cached.errors;
}

Result<std::vector<FittedClip>> fittedClipsOf(std::span<const ClipSource> clips) {
    std::vector<FittedClip> all;
    for (const ClipSource& clip : clips) {
        const Result<FittedClip> fitted = fittedClipOf(clip);
        if (!fitted) {
            return fitted.diagnostics();
        }
        all.push_back(*fitted);
    }
    return all;
}

const MotionMeter& clipMeter() {
    static const ClipMeter meter;
    return meter;
}

} // namespace populace
