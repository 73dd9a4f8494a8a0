#include "fuzzy.h"
#include "network.h"
#include "planner.h"
#include "script.h"
#include "state_machine.h"
#include "training.h"

#include "core/language.h"
#include "sdk/plugin.h"

POPULACE_PLUGIN(registrar) {
    using namespace populace;
    registrar.add(describeMind<minds::Script>({"script", say("Script")},
                                              say("Steps in order, with loops and branches.")));
    registrar.add(describeMind<minds::StateMachine>(
        {"machine", say("State machine")},
        say("It is in one state at a time, and in that state's parents.")));
    registrar.add(describeMind<minds::Fuzzy>(
        {"fuzzy", say("Fuzzy states")},
        say("Every state is active to some degree, and their motion is blended.")));
    registrar.add(describeMind<minds::Planner>(
        {"planner", say("Planner")}, say("It finds the cheapest actions that reach a goal.")));
    MindKind network = describeMind<minds::Network>(
        {"network", say("Neural network")}, say("It learns to steer from your demonstrations."));
    network.train = &minds::trainNetwork;
    registrar.add(network);
}
