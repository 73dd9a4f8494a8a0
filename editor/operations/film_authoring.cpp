#include "operations/film_authoring.h"

#include "core/language.h"
#include "operations/authoring.h"
#include "schema/describe.h"
#include "world/operations.h"

namespace populace {
namespace {

double toMillisecond(double seconds) {
    return std::round(seconds * 1000) / 1000;
}

/// The selected camera, or else the last that has keys. Framing a view often changes the selection.
std::optional<Handle> cameraToKey(const Document& document) {
    if (selectedCamera(document) != nullptr) {
        return document.selection().handle;
    }
    std::optional<Handle> last;
    for (const auto& [handle, record] : document.world().all(Kind::Camera)) {
        last = record->find(keyOf<&FilmCamera::keys>()) != nullptr ? handle : last;
    }
    return last;
}

} // namespace

const Record* selectedCamera(const Document& document) {
    const Handle handle = document.selection().handle;
    return handle.kind == Kind::Camera ? document.world().find(handle) : nullptr;
}

Record fixedCameraRecord(const World& world, const CameraPose& view) {
    Record record = newRecord(world, Kind::Camera, "camera", view.position, 0);
    record.set(keyOf<&FilmCamera::target>(), pointValue(view.target, false));
    record.set(keyOf<&FilmCamera::lens>(), std::clamp(std::round(double{view.lens}), 8.0, 800.0));
    if (view.cutaway) {
        record.set(keyOf<&FilmCamera::cutaway>(), std::round(double{*view.cutaway} * 100) / 100);
    }
    return record;
}

void addFixedCamera(Document& document, const CameraPose& view) {
    const World& world = document.world();
    addAndSelect(document, addEntity(world, Kind::Camera, fixedCameraRecord(world, view)));
}

double keyCamera(Document& document, const CameraPose& view, const DisplayState& display,
                 std::optional<double> seconds) {
    const std::optional<Handle> keyed = cameraToKey(document);
    Record record =
        keyed ? *document.world().find(*keyed) : fixedCameraRecord(document.world(), view);
    const auto camera = resolve<FilmCamera>(record);
    // The keys of one that follows are measured from whom it follows.
    const Vec3 origin =
        cameraPoseOf(camera, display).position - keyedPoseOf(camera, display.seconds).position;
    const double time = toMillisecond(seconds.value_or(
        camera.keys.empty() ? 0 : std::ranges::max(camera.keys, {}, &CameraKey::time).time + 2));
    Record key;
    key.set(keyOf<&CameraKey::time>(), time);
    key.set(keyOf<&CameraKey::position>(), pointValue(view.position - origin, false));
    key.set(keyOf<&CameraKey::target>(), pointValue(view.target - origin, false));

    const std::string& keysKey = keyOf<&FilmCamera::keys>();
    List keys = record.find(keysKey) != nullptr ? std::get<List>(*record.find(keysKey)) : List();
    const auto timeOf = [](const Value& it) {
        return resolve<CameraKey>(std::get<Record>(it)).time;
    };
    std::erase_if(keys,
                  [&](const Value& it) { return std::abs(timeOf(it) - time) < tickSeconds / 2; });
    keys.insert(std::ranges::find_if(keys, [&](const Value& it) { return timeOf(it) > time; }),
                std::move(key));
    record.set(keysKey, std::move(keys));
    if (!keyed) {
        record.erase(keyOf<&FilmCamera::position>());
        record.erase(keyOf<&FilmCamera::target>());
        addAndSelect(document, addEntity(document.world(), Kind::Camera, std::move(record)));
    } else {
        document.commit({say("Key {}", camera.id), {makeEdit(*keyed, std::move(record))}});
        document.setSelections({{*keyed}});
    }
    return time;
}

void addShot(Document& document, double seconds) {
    Record record = newRecord(document.world(), Kind::Shot, "shot", {}, 0);
    record.set(keyOf<&Shot::camera>(), selectedCamera(document)->text(idKey));
    record.set(keyOf<&Shot::time>(), std::floor(seconds * 1000 + 1e-6) / 1000);
    addAndSelect(document, addEntity(document.world(), Kind::Shot, std::move(record)));
}

void selectFixOf(Document& document, const std::string& figure) {
    for (const auto& [handle, record] : document.world().all(Kind::Fix)) {
        if (record->text(keyOf<&FigureFix::figure>()) == figure) {
            document.select({handle});
            return;
        }
    }
    Record record = newRecord(document.world(), Kind::Fix, "fix", {}, 0);
    record.set(keyOf<&FigureFix::figure>(), figure);
    addAndSelect(document, addEntity(document.world(), Kind::Fix, std::move(record)));
}

} // namespace populace
