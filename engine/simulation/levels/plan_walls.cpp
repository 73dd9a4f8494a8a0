#include "levels/plan_walls.h"

#include "core/text.h"
#include "levels/ground_fit.h"
#include "levels/wall_tracing.h"
#include "schema/describe.h"
#include "world/operations.h"

namespace populace {
namespace {

constexpr std::size_t maxPlanLines = 20'000;

struct ChosenLines {
    std::vector<PlanLine> lines;
    glm::dvec2 low{std::numeric_limits<double>::max()};
    glm::dvec2 high{std::numeric_limits<double>::lowest()};

    double across() const { return std::max(high.x - low.x, high.y - low.y); }
    glm::dvec2 middle() const { return (low + high) / 2.0; }

    /// On the ground, around its middle. Up the page is -Z.
    std::vector<TracedWall> traced(double metres) const {
        const auto placed = [&](const glm::dvec2& point) {
            return Vec2((point - middle()) * glm::dvec2(metres, -metres));
        };
        std::vector<TracedWall> scaled;
        scaled.reserve(lines.size());
        for (const auto& [from, to] : lines) {
            scaled.push_back({placed(from), placed(to)});
        }
        return traceWalls(std::move(scaled));
    }
};

ChosenLines linesOn(const PlanDrawing& plan, const std::vector<std::string>& layers) {
    ChosenLines chosen;
    for (const auto& [name, lines] : plan.layers) {
        if (std::ranges::count(layers, name) > 0) {
            chosen.lines.insert(chosen.lines.end(), lines.begin(), lines.end());
        }
    }
    for (const auto& [from, to] : chosen.lines) {
        chosen.low = glm::min(chosen.low, glm::min(from, to));
        chosen.high = glm::max(chosen.high, glm::max(from, to));
    }
    return chosen;
}

/// By length.
float shareOfUsualThickness(const std::vector<TracedWall>& walls) {
    float usual = 0;
    float all = tiny;
    for (const TracedWall& wall : walls) {
        usual += wall.thickness >= 0.07F && wall.thickness <= 0.4F ? wall.length() : 0;
        all += wall.length();
    }
    return usual / all;
}

Status checkPlanSize(const ChosenLines& chosen, const PlanSettings& settings) {
    const LengthUnit& unit = lengthUnits.at(settings.unit);
    const glm::dvec2 reach = glm::max(glm::abs(chosen.low), glm::abs(chosen.high)) * unit.metres;
    if (chosen.lines.empty()) {
        return error(say("no layer with lines is chosen"));
    }
    if (chosen.lines.size() > maxPlanLines) {
        return error(say("those layers have {} lines, and the limit is {}; choose fewer layers",
                         chosen.lines.size(), maxPlanLines));
    }
    if (chosen.across() * unit.metres > maxLevelSize) {
        return error(say("in {} the plan is {:.1f} km across, and the limit is {:g} km; choose "
                         "other units, or fewer layers",
                         translated(unit.name), chosen.across() * unit.metres / 1000,
                         maxLevelSize / 1000));
    }
    if (const double far = std::max(reach.x, reach.y);
        !settings.centred && far > maxLevelSize / 2) {
        return error(say("the plan lies {:.1f} km from its origin, beyond the largest ground; "
                         "centre it (--centre)",
                         far / 1000));
    }
    return Done{};
}

Record recordOfWall(TracedWall wall, const glm::dvec2& offset, const PlanSettings& settings) {
    const auto rounded = [](auto metres) { return glm::round(metres * 1000.0) / 1000.0 + 0.0; };
    // A wall reaches half its thickness past each end, which would narrow the doorways.
    const Vec2 inset =
        wall.along() * std::max(std::min(wall.thickness, wall.length() - 0.01F), 0.F) / 2.F;
    Record record;
    record.set(keyOf<&Wall::from>(), rounded(glm::dvec2(wall.from + inset) + offset));
    record.set(keyOf<&Wall::to>(), rounded(glm::dvec2(wall.to - inset) + offset));
    if (settings.elevation) {
        record.set(keyOf<&Wall::elevation>(), shortestDouble(*settings.elevation));
    }
    record.set(keyOf<&Wall::height>(), shortestDouble(settings.height));
    constexpr double ofSingleLine = 0.05;
    record.set(keyOf<&Wall::thickness>(),
               wall.thickness > 0 ? rounded(double{wall.thickness}) : ofSingleLine);
    return record;
}

} // namespace

std::vector<std::string> likelyWallLayers(const PlanDrawing& plan) {
    constexpr std::array wanted{"wall", "wand", "wänd", "mauer",  "mur",     "pared",   "cloison",
                                "壁",   "墙",   "cols", "colum",  "stütze",  "poteau",  "柱",
                                "glaz", "窓",   "窗",   "window", "fenster", "fenetre", "fenêtre"};
    constexpr std::array unwanted{"patt", "hatch", "text", "anno",    "dim",  "iden", "demo",
                                  "ovhd", "head",  "abov", "schraff", "stem", "found"};
    std::vector<std::string> layers;
    for (const auto& [name, lines] : plan.layers) {
        const auto inName = [lower = lowerCase(name)](const char* word) {
            return lower.find(word) != std::string::npos;
        };
        if (plan.layers.size() == 1 ||
            (std::ranges::any_of(wanted, inName) && std::ranges::none_of(unwanted, inName))) {
            layers.push_back(name);
        }
    }
    return layers;
}

std::size_t guessPlanUnit(const PlanDrawing& plan, const std::vector<std::string>& layers) {
    const ChosenLines chosen = linesOn(plan, layers);
    const auto sizeIn = [&](std::size_t unit) {
        return chosen.across() * lengthUnits.at(unit).metres;
    };
    std::size_t best = plan.unit.value_or(0);
    if (chosen.lines.size() > maxPlanLines ||
        (plan.unit && sizeIn(best) >= 3 && sizeIn(best) <= maxLevelSize)) {
        return best;
    }
    float bestShare = -1;
    for (std::size_t unit = 0; unit < lengthUnits.size(); ++unit) {
        if (sizeIn(unit) < 3 || sizeIn(unit) > 500) {
            continue;
        }
        // The earlier units are the commoner ones.
        if (const float share = shareOfUsualThickness(chosen.traced(lengthUnits.at(unit).metres));
            share > bestShare + 0.1F) {
            best = unit;
            bestShare = share;
        }
    }
    return best;
}

Result<Transaction> addPlanWalls(const World& world, const PlanDrawing& plan,
                                 const PlanSettings& settings) {
    const ChosenLines chosen = linesOn(plan, settings.layers);
    if (const Status fits = checkPlanSize(chosen, settings); !fits) {
        return fits.diagnostics();
    }
    const LengthUnit& unit = lengthUnits.at(settings.unit);
    const glm::dvec2 offset =
        settings.centred ? glm::dvec2(0) : chosen.middle() * glm::dvec2(unit.metres, -unit.metres);
    Transaction adding{say("Import {}", plan.name)};
    BoundingBox bounds;
    std::uint32_t number = 0;
    for (const TracedWall& wall : chosen.traced(unit.metres)) {
        std::string id;
        do {
            id = plan.name + '-' + std::to_string(++number);
        } while (world.handleOf(id));
        Record record = recordOfWall(wall, offset, settings);
        record.fields.insert(record.fields.begin(), {idKey, id});
        adding.edits.push_back(makeEdit(
            world.unusedHandle(Kind::Wall, static_cast<std::uint32_t>(adding.edits.size())),
            std::move(record)));
        bounds.add(atHeight(wall.from + Vec2(offset), 0));
        bounds.add(atHeight(wall.to + Vec2(offset), 0));
    }
    if (adding.edits.empty()) {
        return error(say("in {} every line is shorter than 1 cm; choose other units",
                         translated(unit.name)));
    }
    adding.edits.push_back(fitGround(world, bounds));
    return adding;
}

} // namespace populace
