#include "ready_made.h"

#include "core/language.h"
#include "line_tree.h"

#include <fmt/core.h>

namespace populace::forces {
namespace {

// The first three settings are in the order that model.h gives them. A definition's first line
// ends with its help, which the catalogues collect, and a blank line ends the definition.
constexpr std::string_view definitions = R"(
mass=1
effort=5
seated=0
gravity=9.81
friction=0.5
bounce=0.3

define body // Weight, a solid surface and friction: an ordinary physical object.
  use inertia
  use gravity
  use solid
  use friction

define inertia // Resists acceleration.
  force inertia
    field x=y=z=-mass
    at center
    affect delta

define gravity // The ground attracts it, equally at any height.
  force gravity
    field y=-mass*gravity
    at ground.y=0
    affect y

define solid // Surfaces repel it as soon as it would sink in, and it bounces.
  hardness=100000
  force solid
    field y=hardness*mass*max(max(0, min(-120*d, 0.5-vn)), if(impact>0.5, bounce*impact-vn, 0))
    at surface
    affect vn

define friction // It creeps, and then slides under a steady pull. A ball rolls.
  creep=0.001
  rolling=0.02
  force friction
    field x=z=-sqrt(friction*other(friction))*load*min(vt/creep, 1)
    at surface
    affect vt
  force rolling
    field -rolling*load
    at surface
    affect spin

define wind // The air drags it along, and may lift it.
  drag=0.5
  lift=0
  force drag
    field -0.6*drag*area*speed^2
    at air
    affect speed
  force lift
    field 0.6*lift*area*speed^2
    at air
    affect lift

define tether // A string that pulls only when it is taut.
  length=5
  stiffness=20000
  force tether
    field -stiffness*mass*max(d-length, 0)
    at target
    draw

define magnet // Like poles repel, and unlike ones attract.
  pole=1
  reach=3
  charge magnetic=pole
  force magnet
    field max(1/(d*d+0.01)-1/(reach*reach+0.01), 0)
    kind magnetic
    within reach

define kickable // A kick sends it away and up.
  kick=8
  loft=3
  force kick
    field y=300*mass*max(kick-vn, 0)
    at surface
    kind kick
    within 0.7
  force loft
    field 300*mass*max(loft-vy, 0)
    at surface
    kind kick
    within 0.7
    affect lift

define seek // Intent: a goal attracts it.
  pace=1.4
  intent seek
    field -2.4*mass*pace*min(d, 1)
    at target

define damp // Intent: it brakes, and the harder the nearer it is to a goal.
  intent damp
    field -mass*speed*(2+2.5/(d+0.4))
    at target
    affect speed

define avoid // Intent: what is in its way repels it, and turns it aside.
  berth=1.2
  intent avoid
    field y=3*mass*ahead*max(1-d/berth, 0)
    at obstacle
    within berth
  intent swerve
    field 6*mass*ahead*max(1-d/berth, 0)
    at obstacle
    within berth
    affect side

define rise // Intent: it gets up, in about a second.
  intent rise
    field mass
    affect posture

define go_to // Intent: it gets up, walks to a goal round what is in the way, and stays.
  arrive=0.4
  group get_up
    use rise
    until posture>=1
  then walk
    use seek
    use avoid
    use damp
    until distance(target)<arrive
  then stay
    use damp
    group return
      when distance(target)>arrive
      use seek
)";

} // namespace

std::string_view readyMadeText() {
    return definitions;
}

std::vector<FieldPreset> readyMadeFields() {
    std::vector<FieldPreset> fields;
    Diagnostics faults;
    for (Line line : parseLineTree(definitions, faults)) {
        std::string_view whole =
            definitions.substr(static_cast<std::size_t>(line.text.data() - definitions.data()));
        whole = whole.substr(0, whole.find("\n\n"));
        if (line.takeWord().text != "define") {
            continue;
        }
        const std::string_view first = whole.substr(0, whole.find('\n'));
        std::string use = fmt::format("use {}", line.text);
        use += whole.find("target") != std::string_view::npos ? " at (0, 0, 0)" : "";
        for (Line setting : line.children) {
            const std::string_view written = setting.text;
            use += setting.takeNames().empty() ? "" : fmt::format(", {}", written);
        }
        fields.push_back({std::string(line.text), translated(first.substr(first.find("//") + 3)),
                          use, std::string(whole)});
    }
    return fields;
}

std::string physicalText(const FieldEntity& thing) {
    // A ball is full of air, and anything else is a light wooden crate.
    const bool ball = thing.parts.empty();
    const float mass =
        (ball ? 20.F : 100.F) * 8 * thing.halfSize.x * thing.halfSize.y * thing.halfSize.z;
    return fmt::format("mass={:.3g}\nbounce={}\nuse body\n{}", std::max(mass, 0.01F),
                       ball ? 0.7 : 0.1, ball ? "use kickable\n" : "");
}

} // namespace populace::forces
