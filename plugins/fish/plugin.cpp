#include "fish/drives/fish_drives.h"
#include "fish/eyes/retinal_eyes.h"
#include "fish/motor/muscle_motor.h"

#include "core/language.h"
#include "sdk/plugin.h"

POPULACE_PLUGIN(registrar) {
    using namespace populace;
    AnimatPlugin muscles = describeAnimatPart<Motor, fish::MuscleMotor>(
        {"muscles", say("Swimming muscles")},
        say("A body of masses and springs, which moves only because water pushes back on it."));
    muscles.learn = &fish::MuscleMotor::learn;
    registrar.add(muscles);
    registrar.add(describeAnimatPart<Eyes, fish::RetinalEyes>(
        {"retinas", say("Retinas")}, say("Two eyes that turn, and find things by their colours.")));
    registrar.add(describeAnimatPart<Drives, fish::FishDrives>(
        {"fish", say("Fish")}, say("Hunger, fear and the urge to mate choose what it does.")));
}
