// The switch between the systems' confusions.

class ConfusionSwitch {
  constructor(section, systems, change) {
    this.systems = systems;
    this.panels = [...section.querySelectorAll(".panel")];
    this.choices = [...section.querySelectorAll(".panel-switch input")];
    section.addEventListener("change", ({ target }) => change(systems[target.value].name));
  }

  show(name) {
    const chosen = Math.max(
      0,
      this.systems.findIndex((system) => system.name === name),
    );
    this.panels.forEach((panel, number) => panel.classList.toggle("unchosen", number !== chosen));
    this.choices.forEach((choice, number) => (choice.checked = number === chosen));
  }
}
