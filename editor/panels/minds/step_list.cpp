#include "panels/minds/step_list.h"

#include "document/names.h"
#include "operations/authoring.h"
#include "schema/lookup.h"
#include "tools/click_tools.h"
#include "world/mind.h"

#include <QMenu>
#include <QPointer>
#include <QToolButton>

namespace populace {
namespace {

const std::string stepsKey = "steps";

Record stepOf(Verb verb) {
    return {{{keyOf<&MindAction::verb>(), choiceKey<&MindAction::verb>(verb)}}};
}

/// The steps to insert for a verb, with working default values where there are any.
List newSteps(Verb verb, const World& world) {
    Record step = stepOf(verb);
    if (verb == Verb::Wait) {
        step.set("seconds", 2.0);
    } else if (verb == Verb::Follow || verb == Verb::Flee || verb == Verb::Face ||
               verb == Verb::LookAt) {
        step.set(keyOf<&MindAction::target>(), everyAvatar);
    } else if (verb == Verb::Say) {
        step.set(keyOf<&MindAction::text>(), StepList::tr("Hello!").toStdString());
    } else if (verb == Verb::If) {
        step.set(keyOf<&MindAction::when>(), std::string("sees(avatars)"));
    } else if (const auto use = propUseOf(verbInfo(verb).target)) {
        for (const auto& [handle, record] : world.all(Kind::Prop)) {
            if (const auto prop = resolve<Prop>(*record);
                prop.use == use || (use == PropUse::Seat && prop.shape == Shape::Bench)) {
                step.set(keyOf<&MindAction::target>(), prop.id);
            }
        }
    }
    return verb == Verb::If || verb == Verb::Repeat ? List{step, stepOf(Verb::End)} : List{step};
}

} // namespace

StepList::StepList(MindDraft& draft) : PartList(draft, "steps", tr("Steps")), mind_(draft) {
    QToolButton* adder = addButton("add", tr("Add "), tr("Add a step after the selected one"));
    adder->setPopupMode(QToolButton::InstantPopup);
    adder->setMenu(new QMenu(adder));
    for (const VerbInfo& info : allVerbs()) {
        if (info.startsGroup) {
            adder->menu()->addSeparator();
        }
        adder->menu()->addAction(QString::fromStdString(info.name.label), this,
                                 [this, verb = info.verb] { add(verb); });
    }
    pick_ = addButton("pick", tr("Pick Point"), tr("Click in the scene to set this step's point"));
    connect(pick_, &QToolButton::clicked, this, &StepList::pickPoint);
}

void StepList::refresh() {
    const PropertyPath& chosen = mind_.chosen();
    const auto hasSteps = [&](const PropertyPath& owner) {
        const Schema* rows = mind_.schemaAt(owner);
        return rows != nullptr && findProperty(*rows, stepsKey) != nullptr;
    };
    PropertyPath owner{keyOf<&Mind::runs>()};
    const bool whole = hasSteps(owner);
    if (!whole) {
        owner.assign(chosen.begin(), chosen.begin() + (chosen.empty() ? 0 : 3));
    }
    if (!hasSteps(owner)) {
        setTitle(tr("Steps"));
        setLines({}, {});
        return;
    }
    std::vector<MindAction> actions;
    for (const Value& step : mind_.listAt(owner / stepsKey)) {
        actions.push_back(resolve<MindAction>(std::get<Record>(step)));
    }
    const Thought* thought = mind_.thought();
    const bool running =
        thought != nullptr &&
        (whole || PathSegment(static_cast<std::size_t>(thought->part)) == owner.back());
    const std::vector<int> depths = nestingDepths(actions);
    std::vector<Line> lines;
    lines.reserve(actions.size());
    for (std::size_t i = 0; i < actions.size(); ++i) {
        lines.push_back(
            {QString("%1.  %2%3")
                 .arg(i + 1)
                 .arg(QString(6 * depths[i], ' '), withNames(describeAction(actions[i]))),
             running && thought->step == static_cast<int>(i)});
    }
    setTitle(whole ? tr("Steps")
                   : tr("Steps of %1").arg(QString::fromStdString(mind_.textAt(owner / "name"))));
    setLines(owner / stepsKey, lines);
    const auto step = mind_.chosenIn(path());
    pick_->setEnabled(step &&
                      std::ranges::count(rowOf<&MindAction::point>().appliesTo,
                                         choiceKey<&MindAction::verb>(actions[*step].verb)) > 0);
}

void StepList::add(Verb verb) {
    const auto after = mind_.chosenIn(path());
    mind_.insert(tr("Add a step"), PropertyPath(path()),
                 newSteps(verb, mind_.bench().document.world()), after ? *after + 1 : SIZE_MAX);
    if (verb == Verb::GoTo) {
        pickPoint();
    }
}

void StepList::pickPoint() {
    const auto give = [draft = QPointer(&mind_), mind = mind_.handle(),
                       step = mind_.chosen()](const Vec3& point, float) {
        if (draft != nullptr && draft->handle() == mind && draft->at(step) != nullptr) {
            draft->edit(tr("Pick a point"), [&](Record& record) {
                setAt(record, step / keyOf<&MindAction::point>(), pointValue(point, false));
                eraseAt(record, step / keyOf<&MindAction::target>());
            });
        }
    };
    mind_.bench().toolbox.activateTool(
        "pickPoint", makePlaceTool(tr("Click the step's point on the ground"), give));
}

} // namespace populace
