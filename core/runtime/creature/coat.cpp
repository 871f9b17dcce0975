#include "creature/coat.h"

namespace fauna {

Materials::Materials(const SpeciesPlan& species, const Specimen& specimen)
    : m_coat(species.kit->source->coat), m_roles(species.kit->roles) {
    const auto wear = [&](const Coat& coat) {
        for (const auto& [role, ramp] : coat)
            m_coat[role] = ramp;
    };
    for (const OptionPlan* option : chosenOptions(*species.kit, specimen))
        wear(option->option->coat);
    wear(species.source->coat);
    if (const Variant* variant = species.source->variants.find(specimen.variant))
        wear(variant->coat);
    constexpr int usualRamps = 12;
    m_ramps.reserve(usualRamps);
    for (const std::string_view role : {"back", "flank", "belly", "outline", "flank"})
        m_ramps.push_back(rampOf(role));
}

Material Materials::of(std::string_view colour) {
    if (colour == countershadedColour)
        return countershaded;
    // The first materials are only ever their roles', so that patterns and strength leave fixed colours
    // alone.
    if (colour == "back")
        return back;
    if (colour == "flank")
        return flank;
    if (colour == "belly")
        return belly;
    const std::string ramp = rampOf(colour);
    const auto found = std::find(m_ramps.begin() + countershaded + 1, m_ramps.end(), ramp);
    const auto material = static_cast<Material>(found - m_ramps.begin());
    if (found == m_ramps.end())
        m_ramps.push_back(ramp);
    return material;
}

std::string Materials::rampOf(std::string_view colour) const {
    if (const std::string* ramp = m_coat.find(colour))
        return *ramp;
    if (const std::string* followed = standardRoles().find(colour))
        return rampOf(*followed);
    // A role that only another option names follows the flank.
    const bool isRole = indexOf(m_roles, colour) >= 0 && standardRamps().find(colour) == nullptr;
    return isRole ? rampOf("flank") : std::string(colour);
}

} // namespace fauna
