// Captured motion in a crowd: how much feet slide in an exported run, and what matching costs.
// usage: locomotion_bench FOLDER_OF_TAKES [DANCE...]. docs/performance.md has the figures.

#include "retarget/clip_meter.h"
#include "support/baked_runs.h"
#include "support/takes.h"

#include <fmt/format.h>

#include <chrono>
#include <numeric>

namespace populace::bench {
namespace {

using Files = std::vector<std::filesystem::path>;

double secondsTaken(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Those of the files that hold a clip, each named after its file.
Assets clipsIn(const Files& files) {
    Plugins readers;
    readers.loadShipped("formats");
    Assets clips;
    for (const std::filesystem::path& file : files) {
        if (Result<Asset> asset = readers.read(file); asset && !asset->clips.empty()) {
            clips[file.stem()] = std::make_shared<const Asset>(*std::move(asset));
        }
    }
    return clips;
}

std::string speciesWith(const Assets& takes, const std::string& motion) {
    std::string ids;
    for (const auto& [id, asset] : takes) {
        ids += fmt::format("'{}', ", id);
    }
    return fmt::format("species: [{{id: s, motion: {}, animation: {{locomotion: [{}]}}}}]\n",
                       motion, ids);
}

float medianOf(std::vector<float> values) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[values.size() / 2];
}

/// The speeds of an ankle while it is within 1.5 cm of its lowest.
void addAnkleSpeeds(std::vector<float>& speeds, std::span<const Transform> ankle,
                    double frameTime) {
    std::vector<float> heights;
    for (const Transform& frame : ankle) {
        heights.push_back(frame.translation.y);
    }
    std::ranges::sort(heights);
    for (std::size_t frame = 1; frame < ankle.size(); ++frame) {
        const Vec3& from = ankle[frame - 1].translation;
        const Vec3& to = ankle[frame].translation;
        if (std::max(from.y, to.y) <= heights[heights.size() / 20] + 0.015F) {
            speeds.push_back(glm::length(onGround(to - from)) / static_cast<float>(frameTime));
        }
    }
}

float ankleSlideOf(const Assets& clips, bool runs) {
    std::vector<float> speeds;
    for (const auto& [id, asset] : clips) {
        if (const Result<FittedClip> fitted = fittedClipOf({asset})) {
            const Clip& clip = fitted->fit->clip;
            const Vec3 travel = clip.pose(clip.frames() - 1)[Hips].translation;
            for (const std::vector<Transform>& ankle : footTracksOf(stockBones(), clip)) {
                if ((glm::length(onGround(travel)) > 1.8 * clip.seconds()) == runs) {
                    addAnkleSpeeds(speeds, ankle, clip.frameTime);
                }
            }
        }
    }
    return medianOf(speeds);
}

void report(const std::string& name, const Project& project, double seconds, float actors) {
    std::vector<float> slides;
    std::vector<float> ankles;
    float drift = 0;
    for (const auto& [id, track] : test::bakedRunOf(project, seconds)) {
        std::ranges::copy(track.slides(), std::back_inserter(slides));
        addAnkleSpeeds(ankles, track.of("leftFoot"), secondsAt(1));
        addAnkleSpeeds(ankles, track.of("rightFoot"), secondsAt(1));
        drift = std::max(drift, track.drift());
    }
    fmt::print("{:24} {:8.2f} {:8.2f} {:8.1f} {:8.1f} {:8.1f}\n", name, 100 * medianOf(slides),
               100 * std::reduce(slides.begin(), slides.end()) / static_cast<float>(slides.size()),
               100 * medianOf(ankles), 100 * actors, 100 * drift);
}

/// The seconds that choosing, posing and skinning take for 300 wanderers, over ten seconds.
double posingTime(const Project& project) {
    test::Scene scene(project);
    RetargetCache cache;
    cache.setProject(project);
    std::vector<std::unique_ptr<Actor>> actors;
    for (const Profile& profile : scene.state().roster) {
        cache.clips().gaitsOf(profile.style);
        actors.push_back(std::make_unique<Actor>(humanoid(), profile.genes, profile.body.stature(),
                                                 Random()[profile.id]));
    }
    double seconds = 0;
    scene.play(10, [&] {
        const Frame frame = frameOf(scene.state());
        const DisplayState display{scene.state().roster, frame.figures, secondsAt(frame.tick)};
        const AnimationSelector selector(display);
        seconds += secondsTaken([&] {
            for (Inhabitant one = 0; const auto& actor : actors) {
                const AnimationInput input = selector.animationInputOf(one++, cache);
                frame.tick == 1 ? actor->reset(input, 0, floorFor(input, display))
                                : actor->advance(input, floorFor(input, display));
                actor->anatomy().skinning(actor->poser().pose());
            }
        });
    });
    return seconds;
}

void measureTakes(const Assets& takes) {
    const std::string few =
        "populations: [{id: p, species: s, position: [0, 0, 0], size: [50, 50], count: 20}]";
    const std::string many =
        "populations: [{id: p, species: s, position: [0, 0, 0], size: [45, 45], count: 300}]";
    const std::string walking = "{max_speed: {min: 1, max: 1.6}}";
    const Project crowd = test::projectWithClips(takes, speciesWith(takes, walking) + many);
    const double ready = secondsTaken([&] {
        const test::Scene scene(crowd);
        ClipCache cache;
        cache.setProject(crowd);
        cache.gaitsOf(scene.state().roster.front().style);
    });
    fmt::print("{} takes are retargeted and indexed in {:.2f} s\n", takes.size(), ready);

    std::vector<float> ratios;
    for (int round = 0; round < 5; ++round) {
        const double stock =
            posingTime(test::projectWithClips(takes, speciesWith({}, walking) + many));
        ratios.push_back(static_cast<float>(posingTime(crowd) / stock));
    }
    fmt::print("300 matched figures cost {:.2f} times the synthesised walk\n\n", medianOf(ratios));

    fmt::print("{:24} {:>8} {:>8} {:>8} {:>8} {:>8}\n", "cm/s, and cm", "bearing", "(mean)",
               "ankle", "(clip's)", "drift");
    report("20 who wander", test::projectWithClips(takes, speciesWith(takes, walking) + few), 30,
           ankleSlideOf(takes, false));
    report("300 who wander", crowd, 10, ankleSlideOf(takes, false));
    report("20 who run",
           test::projectWithClips(takes,
                                  speciesWith(takes, "{max_speed: {min: 2.6, max: 3.4}}") + few),
           30, ankleSlideOf(takes, true));
}

void measureDance(const Assets& dance) {
    const std::string& id = dance.begin()->first;
    const std::string dancers =
        fmt::format("species: [{{id: s, routine: {{kind: perform, clip: '{}'}}}}]\n"
                    "populations: [{{id: p, species: s, position: [0, 0, 0], size: [40, 40], "
                    "count: 4, formation: rows}}]",
                    id);
    report(id, test::projectWithClips(dance, dancers), 60, ankleSlideOf(dance, false));
}

} // namespace
} // namespace populace::bench

int main(int count, char** arguments) {
    using namespace populace::bench;
    if (count < 2 || !std::filesystem::is_directory(arguments[1])) {
        fmt::print(stderr, "usage: locomotion_bench FOLDER_OF_TAKES [DANCE...]\n");
        return 2;
    }
    measureTakes(clipsIn({std::filesystem::directory_iterator(arguments[1]), {}}));
    for (const char* file : std::span(arguments, static_cast<std::size_t>(count)).subspan(2)) {
        if (const populace::Assets dance = clipsIn({file}); !dance.empty()) {
            measureDance(dance);
        }
    }
}
