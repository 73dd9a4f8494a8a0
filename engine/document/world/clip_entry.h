#pragma once

#include "asset/bones.h"
#include "core/maths.h"
#include "schema/property.h"
#include "vocabulary/body_language.h"

// The author's settings for an imported clip. Each member is documented by its schema row's help.
// None of them changes the stored asset, so they survive a reimport.
namespace populace {

struct ClipImportSettings {
    enum class Up : std::uint8_t { X, Y, Z, MinusX, MinusY, MinusZ };
    enum class Calibration : std::uint8_t { Drop, Keep };

    std::optional<Up> up;
    float turn = 0;
    std::optional<float> unit;
    std::optional<float> frameRate;
    std::optional<Calibration> calibration;

    bool operator==(const ClipImportSettings&) const = default;
    static const Schema& schema();
};

struct ClipCut {
    enum class RootMotion : std::uint8_t { Followed, InPlace, Kept, AppliedToAgent };

    float from = 0;
    std::optional<float> to;
    float speed = 1;
    bool mirror = false;
    float seam = 0.5F;
    RootMotion travel = RootMotion::Followed;

    static const Schema& schema();
};

struct ClipPerformance {
    std::optional<Mood> mood;
    float blendIn = 0.3F;
    float blendOut = 0.3F;
    std::string music;
    float musicOffset = 0;

    static const Schema& schema();
};

struct BoneEdit {
    Bone bone = Hips; ///< From `BoneCount` on, one of the detail bones.
    std::string joint;
    Vec3 turn{0};

    bool operator==(const BoneEdit&) const = default;
    static const Schema& schema();
};

struct ClipContacts {
    bool edited = false;
    std::vector<Vec2> left;
    std::vector<Vec2> right;

    bool operator==(const ClipContacts&) const = default;
    static const Schema& schema();
};

struct HandPin {
    enum class Hand : std::uint8_t { Left, Right };
    enum class Target : std::uint8_t { Place, OtherHand, PartnersLeftHand, PartnersRightHand };

    Target target = Target::Place;
    Hand hand = Hand::Left;
    float from = 0;
    float to = 1;
    std::optional<Vec3> position;

    static const Schema& schema();
};

struct ClipEntry {
    std::string id;
    std::string file;
    std::string source;
    std::string sourceFolder;
    std::string licence;
    std::optional<float> gyroscope;
    ClipCut cut;
    ClipPerformance show;
    ClipImportSettings reading;
    std::vector<BoneEdit> bones;
    ClipContacts contacts;
    std::vector<HandPin> pins;

    static const Schema& schema();
};

} // namespace populace
