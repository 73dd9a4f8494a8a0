#include "world/kinds.h"

#include "core/language.h"
#include "world/body_entry.h"
#include "world/clip_entry.h"
#include "world/counting_line.h"
#include "world/film_entities.h"
#include "world/lamp.h"
#include "world/mind.h"
#include "world/navigation_entities.h"
#include "world/street_entities.h"

namespace populace {

const KindInfo& infoOf(Kind kind) {
    static const std::array<KindInfo, collections.size() + 1> kinds = {{
        {"", marked("world"), say("World"), Settings::schema()},
        {"clips", marked("clip"), say("Clips"), ClipEntry::schema()},
        {"models", marked("model"), say("Models"), BodyEntry::schema()},
        {"characters", marked("character"), say("Characters"), BodyEntry::schema()},
        {"sounds", marked("sound"), say("Sounds"), AssetEntry::schema()},
        {"walls", marked("wall"), say("Walls"), Wall::schema()},
        {"props", marked("prop"), say("Props"), Prop::schema()},
        {"emitters", marked("emitter"), say("Sound emitters"), Emitter::schema()},
        {"lamps", marked("lamp"), say("Lamps"), Lamp::schema()},
        {"areas", marked("area"), say("Areas"), CostArea::schema()},
        {"links", marked("link"), say("Links"), OffMeshLink::schema()},
        {"counters", marked("counting line"), say("Counting lines"), CountingLine::schema()},
        {"cameras", marked("camera"), say("Cameras"), FilmCamera::schema()},
        {"shots", marked("shot"), say("Shots"), Shot::schema()},
        {"fixes", marked("figure fix"), say("Figure fixes"), FigureFix::schema()},
        {"minds", marked("mind"), say("Minds"), Mind::schema()},
        {"species", marked("species"), say("Species"), Species::schema()},
        {"activities", marked("activity"), say("Activities"), Activity::schema()},
        {"sources", marked("source"), say("Sources"), CrowdSource::schema()},
        {"sinks", marked("sink"), say("Sinks"), CrowdSink::schema()},
        {"walkways", marked("walkway"), say("Walkways"), Walkway::schema()},
        {"populations", marked("population"), say("Populations"), Population::schema()},
        {"agents", marked("inhabitant"), say("Inhabitants"), Agent::schema()},
    }};
    return kinds.at(static_cast<std::size_t>(kind));
}

std::optional<Kind> findCollection(std::string_view key) {
    for (const Kind kind : collections) {
        if (infoOf(kind).key == key) {
            return kind;
        }
    }
    return std::nullopt;
}

} // namespace populace
