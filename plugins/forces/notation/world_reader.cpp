#include "world_reader.h"

#include "core/language.h"
#include "core/text.h"
#include "kit_reader.h"
#include "ready_made.h"

#include <fmt/core.h>

namespace populace::forces {
namespace {

using Sort = FieldThing::Sort;

constexpr float inhabitantsMass = 70;
constexpr std::size_t mostFaults = 100;

float areaOf(const FieldThing& thing) {
    const Vec3& half = thing.half;
    return thing.isInhabitant() ? 2.4F * half.x * half.y
           : thing.parts.empty()
               ? pi * square(half.x)
               : 4 * std::max({half.x * half.y, half.y * half.z, half.z * half.x});
}

Body bodyOf(const FieldThing& thing, const std::shared_ptr<const Kit>& kit) {
    Body body{.sort = thing.sort,
              .kit = kit,
              .half = thing.half,
              .area = areaOf(thing),
              .solid = thing.solid};
    for (const Mesh& part : thing.parts) {
        body.hulls.emplace_back(part);
    }
    if (kit->moves) {
        body.give = Vec3(1, thing.sort == Sort::Walker ? 0 : 1, 1) / kit->inertia;
        // A solid ball's moment of inertia is 2/5 m r².
        body.rolling = thing.sort == Sort::Prop && thing.parts.empty() ? 2.5F * body.give.x : 0;
    }
    body.start = {
        .position = thing.middle,
        .velocity = kit->launch,
        .turn = glm::normalize(glm::quat(cosine(thing.heading / 2), 0, sine(thing.heading / 2), 0)),
        .drift = kit->launch,
        .posture = kit->settings[seatedSetting] != 0 && thing.sort == Sort::Walker ? 0.F : 1.F};
    return body;
}

class WorldReader {
public:
    explicit WorldReader(std::span<const FieldThing> things) : things_(things), glossary_(things) {}

    Model read() {
        const std::vector<Line> readyMade = outlineOf(readyMadeText(), model_.faults);
        const std::vector<Line> own = outlineOf(things_.front().text, model_.faults);
        readTop(readyMade, {.readyMade = true});
        readTop(own, {});
        model_.settings = world_.settings;
        tryDefinitions();
        for (std::uint32_t i = 0; i < things_.size(); ++i) {
            model_.bodies.push_back(bodyOf(things_[i], kitOf(i)));
        }
        model_.carriers.resize(glossary_.kinds());
        for (std::uint32_t i = 0; i < things_.size(); ++i) {
            for (const auto& [kind, charge] : model_.bodies[i].kit->charges) {
                model_.carriers[kind].push_back(i);
            }
        }
        model_.points = glossary_.points();
        tidyFaults();
        return std::move(model_);
    }

private:
    void readTop(const std::vector<Line>& lines, const Source& source) {
        world_.source = source;
        for (const Line& line : lines) {
            attempt(source, model_.faults, [&] {
                Phrase rest = line;
                const std::string_view word = rest.takeWord().text;
                if (isSetting(line)) {
                    glossary_.assign(line, world_, world_);
                    needNothingUnder(line);
                } else if (word == "define") {
                    if (!expr::isWord(rest.text)) {
                        fail(say("a definition's name is one word"), rest.mark);
                    }
                    definitions_[std::string(rest.text)] = {&line.under, source};
                } else if (word == "flow" && !rest.text.empty()) {
                    readFlow(rest);
                    needNothingUnder(line);
                } else if (word == "use" || word == "force" || word == "intent") {
                    fail(say("'{}' belongs to a thing; indent it under that one's name", word),
                         line.mark);
                } else {
                    headed_[glossary_.thing(line)].push_back({&line.under, source});
                }
            });
        }
    }

    void readFlow(const Phrase& text) {
        for (const auto& [axes, formula] : Glossary::byAxis(text)) {
            for (std::size_t axis = 0; axis < 3; ++axis) {
                if (axes[static_cast<int>(axis)] != 0) {
                    model_.flow[axis] = glossary_.formula(formula, world_, Time);
                }
            }
        }
    }

    /// So that a typo shows even in one that nothing uses yet.
    void tryDefinitions() {
        for (const auto& [name, block] : definitions_) {
            if (!block.source.readyMade) {
                const std::string text = fmt::format("use {} at ground", name);
                const std::vector<Line> lines = outlineOf(text, model_.faults);
                KitReader(glossary_, definitions_, model_.faults)
                    .read(std::array{Block{&lines}}, world_.settings);
            }
        }
    }

    std::shared_ptr<const Kit> kitOf(std::uint32_t index) {
        const FieldThing& thing = things_[index];
        const std::string_view text = index == theGround ? std::string_view() : thing.text;
        const auto headed = headed_.find(index);
        auto& shared = kits_[{text, thing.sort, headed == headed_.end() ? none : index}];
        if (shared) {
            return shared;
        }
        Diagnostics faults;
        const std::vector<Line> lines = outlineOf(text, faults);
        for (Diagnostic& fault : faults) {
            fault.entity = thing.id;
        }
        std::vector<Block> blocks = headed == headed_.end() ? std::vector<Block>() : headed->second;
        blocks.push_back({&lines, {thing.id}});
        Settings settings = world_.settings;
        settings[massSetting] = thing.isInhabitant() ? inhabitantsMass : settings[massSetting];
        Kit kit = KitReader(glossary_, definitions_, faults).read(blocks, std::move(settings));
        if (kit.moves && thing.sort <= Sort::Fixed) {
            const Block& block = blocks.front();
            faults.push_back({Severity::Error,
                              say("fields cannot move {}, so it may have only settings and charges",
                                  inQuotes(thing.id)),
                              block.lines->empty() ? Mark{1, 1} : block.lines->front().mark,
                              {},
                              block.source.owner});
            kit = {.settings = kit.settings, .charges = kit.charges};
        }
        append(model_.faults, faults);
        return shared = std::make_shared<const Kit>(std::move(kit));
    }

    /// A definition's fault is found once for each use.
    void tidyFaults() {
        Diagnostics& faults = model_.faults;
        if (faults.empty()) { // An error leaves loose ends that say nothing new.
            faults = glossary_.looseEnds();
        }
        const auto place = [](const Diagnostic& one) {
            return std::tie(one.entity, one.mark.line, one.mark.column);
        };
        std::ranges::stable_sort(faults, {}, place);
        faults.erase(std::ranges::unique(faults, {}, place).begin(), faults.end());
        faults.resize(std::min(faults.size(), mostFaults));
    }

    std::span<const FieldThing> things_;
    Glossary glossary_;
    Definitions definitions_;
    Scope world_;
    std::map<std::uint32_t, std::vector<Block>> headed_;
    std::map<std::tuple<std::string_view, Sort, std::uint32_t>, std::shared_ptr<const Kit>> kits_;
    Model model_;
};

} // namespace

Model modelOf(std::span<const FieldThing> things) {
    return WorldReader(things).read();
}

} // namespace populace::forces
