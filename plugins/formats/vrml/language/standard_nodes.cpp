#include "formats/vrml/language/standard_nodes.h"

#include "core/text.h"

#include <initializer_list>
#include <map>
#include <vector>

namespace populace::vrml {
namespace {

// Each line is a field's type, name and default. It is exposed unless it says otherwise.
constexpr std::string_view bounded = "SFVec3f bboxCenter 0 0 0\nSFVec3f bboxSize -1 -1 -1";
constexpr std::string_view grouping =
    "MFNode children []\neventIn MFNode addChildren\neventIn MFNode removeChildren";
constexpr std::string_view placing =
    "SFVec3f translation 0 0 0\nSFRotation rotation 0 0 1 0\n"
    "SFVec3f scale 1 1 1\nSFRotation scaleOrientation 0 0 1 0\nSFVec3f center 0 0 0";
constexpr std::string_view faceted =
    "SFBool ccw TRUE\nSFBool convex TRUE\nSFBool solid TRUE\nSFFloat creaseAngle 0";
constexpr std::string_view painted = "SFNode color NULL\nSFNode normal NULL\nSFNode texCoord NULL\n"
                                     "SFBool colorPerVertex TRUE\nSFBool normalPerVertex TRUE";
constexpr std::string_view repeating = "SFBool repeatS TRUE\nSFBool repeatT TRUE";
constexpr std::string_view sensing = "SFBool enabled TRUE\neventOut SFBool isActive";
constexpr std::string_view watching = "SFVec3f center 0 0 0\nSFVec3f size 0 0 0\n"
                                      "eventOut SFTime enterTime\neventOut SFTime exitTime";
constexpr std::string_view keyed = "eventIn SFFloat set_fraction\nMFFloat key []";
constexpr std::string_view named = "SFString name \"\"";

struct Interface {
    std::string_view type;
    std::vector<std::string_view> fields;
};

std::vector<Interface> groups() {
    return {
        {"Group", {grouping, bounded}},
        {"Transform", {placing, grouping, bounded}},
        {"Anchor",
         {grouping, bounded, "SFString description \"\"\nMFString parameter []\nMFString url []"}},
        {"Billboard", {grouping, bounded, "SFVec3f axisOfRotation 0 1 0"}},
        {"Collision",
         {grouping, bounded,
          "SFBool collide TRUE\nSFNode proxy NULL\neventOut SFTime collideTime"}},
        {"Switch", {"MFNode choice []\nSFInt32 whichChoice -1"}},
        {"LOD", {"MFNode level []\nSFVec3f center 0 0 0\nMFFloat range []"}},
        {"Inline", {bounded, "MFString url []"}},
        {"Avatar",
         {placing, grouping, bounded, named, "MFString gestures []\neventIn SFString doGesture",
          "SFString inMotionBehaviour \"\"\nSFString notInMotionBehaviour \"\""}},
        {"Joint",
         {placing, grouping, bounded, named,
          "MFFloat ulimit []\nMFFloat llimit []\nMFFloat stiffness []",
          "SFRotation limitOrientation 0 0 1 0"}},
        {"Site", {placing, grouping, bounded, named}},
        {"Segment",
         {grouping, bounded, named, "SFFloat mass 0\nSFVec3f centerOfMass 0 0 0",
          "MFFloat momentsOfInertia []\nSFNode coord NULL\nMFNode displacers []"}},
        {"Humanoid",
         {placing, grouping, bounded, named,
          "SFString version \"\"\nMFString info []\nMFNode humanoidBody []",
          "MFNode joints []\nMFNode segments []\nMFNode sites []\nMFNode viewpoints []"}},
    };
}

std::vector<Interface> shapes() {
    return {
        {"Shape", {"SFNode appearance NULL\nSFNode geometry NULL"}},
        {"Appearance", {"SFNode material NULL\nSFNode texture NULL\nSFNode textureTransform NULL"}},
        {"Material",
         {"SFColor diffuseColor 0.8 0.8 0.8\nSFColor emissiveColor 0 0 0\nSFFloat transparency 0",
          "SFColor specularColor 0 0 0\nSFFloat ambientIntensity 0.2\nSFFloat shininess 0.2"}},
        {"ImageTexture", {repeating, "MFString url []"}},
        {"PixelTexture", {repeating, "SFImage image 0 0 0"}},
        {"TextureTransform",
         {"SFVec2f center 0 0\nSFFloat rotation 0\nSFVec2f scale 1 1\nSFVec2f translation 0 0"}},
        {"Coordinate", {"MFVec3f point []"}},
        {"TextureCoordinate", {"MFVec2f point []"}},
        {"Color", {"MFColor color []"}},
        {"Normal", {"MFVec3f vector []"}},
        {"Box", {"SFVec3f size 2 2 2"}},
        {"Sphere", {"SFFloat radius 1"}},
        {"Cone",
         {"SFFloat bottomRadius 1\nSFFloat height 2\nSFBool side TRUE\nSFBool bottom TRUE"}},
        {"Cylinder",
         {"SFFloat radius 1\nSFFloat height 2\nSFBool side TRUE\nSFBool bottom TRUE\nSFBool top "
          "TRUE"}},
        {"IndexedFaceSet",
         {faceted, painted, "SFNode coord NULL\nMFInt32 coordIndex []\nMFInt32 colorIndex []",
          "MFInt32 normalIndex []\nMFInt32 texCoordIndex []"}},
        {"ElevationGrid",
         {faceted, painted, "MFFloat height []\nSFInt32 xDimension 0\nSFInt32 zDimension 0",
          "SFFloat xSpacing 1\nSFFloat zSpacing 1"}},
        {"Extrusion",
         {faceted,
          "MFVec2f crossSection [1 1, 1 -1, -1 -1, -1 1, 1 1]\nMFVec3f spine [0 0 0, 0 1 0]",
          "MFVec2f scale 1 1\nMFRotation orientation 0 0 1 0\nSFBool beginCap TRUE\nSFBool endCap "
          "TRUE"}},
    };
}

std::vector<Interface> behaviours() {
    return {
        {"Script", {"MFString url []\nSFBool directOutput FALSE\nSFBool mustEvaluate FALSE"}},
        {"TimeSensor",
         {sensing,
          "SFTime cycleInterval 1\nSFBool loop FALSE\nSFTime startTime 0\nSFTime stopTime 0",
          "eventOut SFFloat fraction_changed\neventOut SFTime time\neventOut SFTime cycleTime"}},
        {"TouchSensor",
         {sensing, "eventOut SFBool isOver\neventOut SFTime touchTime\nSFString description \"\"",
          "eventOut SFVec3f hitPoint_changed\neventOut SFVec3f hitNormal_changed",
          "eventOut SFVec2f hitTexCoord_changed"}},
        {"VisibilitySensor", {sensing, watching}},
        {"ProximitySensor",
         {sensing, watching,
          "eventOut SFVec3f position_changed\neventOut SFRotation orientation_changed"}},
        {"ScalarInterpolator", {keyed, "MFFloat keyValue []\neventOut SFFloat value_changed"}},
        {"PositionInterpolator", {keyed, "MFVec3f keyValue []\neventOut SFVec3f value_changed"}},
        {"ColorInterpolator", {keyed, "MFColor keyValue []\neventOut SFColor value_changed"}},
        {"OrientationInterpolator",
         {keyed, "MFRotation keyValue []\neventOut SFRotation value_changed"}},
        {"CoordinateInterpolator", {keyed, "MFVec3f keyValue []\neventOut MFVec3f value_changed"}},
        {"NormalInterpolator", {keyed, "MFVec3f keyValue []\neventOut MFVec3f value_changed"}},
    };
}

void declare(std::string& text, std::string_view lines) {
    while (!lines.empty()) {
        const std::string_view line = lines.substr(0, lines.find('\n'));
        text.append(line.starts_with("event") ? " " : " exposedField ").append(line);
        lines.remove_prefix(std::min(line.size() + 1, lines.size()));
    }
}

} // namespace

std::string standardInterfaces() {
    std::string text;
    for (const std::vector<Interface>& family : {groups(), shapes(), behaviours()}) {
        for (const Interface& interface : family) {
            text.append("PROTO ").append(interface.type).append(" [");
            for (const std::string_view lines : interface.fields) {
                declare(text, lines);
            }
            text += "] {}\n";
        }
    }
    return text;
}

std::string unsupportedFeatureOf(std::string_view type) {
    static const std::map<std::string_view, std::string_view> losses{
        {"WorldInfo", ""},
        {"NavigationInfo", ""},
        {"Viewpoint", ""},
        {"FontStyle", ""},
        {"Text", "text"},
        {"IndexedLineSet", "lines"},
        {"PointSet", "points"},
        {"DirectionalLight", "lights"},
        {"PointLight", "lights"},
        {"SpotLight", "lights"},
        {"Background", "a background"},
        {"Fog", "fog"},
        {"Sound", "sounds"},
        {"AudioClip", "sounds"},
        {"MovieTexture", "films"},
        {"PlaneSensor", "dragging"},
        {"SphereSensor", "dragging"},
        {"CylinderSensor", "dragging"}};
    const auto known = losses.find(type);
    return known != losses.end() ? std::string(known->second)
                                 : "the unknown node " + inQuotes(type);
}

} // namespace populace::vrml
