#pragma once

#include "sdk/activity.h"
#include "sdk/format.h"
#include "sdk/mind.h"
#include "sdk/motion_format.h"
#include "sdk/role.h"
#include "sdk/writer.h"

namespace populace {

struct AnimatPlugin;
struct FieldNotation;

/// The plugin ABI version. Raise it whenever a type that crosses to a plugin changes.
constexpr int pluginInterface = 5;

/// Receives what a plugin registers.
class Registrar {
public:
    virtual ~Registrar() = default;
    virtual void add(Format format) = 0;
    virtual void add(MotionFormat format) = 0;
    virtual void add(Role role) = 0;
    virtual void add(Writer writer) = 0;
    virtual void add(std::shared_ptr<const FieldNotation> notation) = 0;
    virtual void add(MindKind kind) = 0;
    virtual void add(ActivityPlugin plugin) = 0;
    /// Make one with `describeAnimatPart`, of sdk/animat.h.
    virtual void add(const AnimatPlugin& plugin) = 0;
};

} // namespace populace

/// Starts the one function that a plugin must have:
///
///     POPULACE_PLUGIN(registrar) { registrar.add(populace::Format{...}); }
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a parameter's name
#define POPULACE_PLUGIN(registrar)                                                                 \
    extern "C" [[gnu::visibility("default")]] int populacePluginInterface() {                      \
        return populace::pluginInterface;                                                          \
    }                                                                                              \
    extern "C" [[gnu::visibility("default")]] void populaceRegister(populace::Registrar& registrar)
// NOLINTEND(bugprone-macro-parentheses)
