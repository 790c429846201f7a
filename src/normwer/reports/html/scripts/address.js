// The address after "#": a place on the page, then "?" and the settings of each result.
//
//   #r2-utterances?search=dose&view=raw&r1.sort=rate
//
// A setting belongs to the place's result, unless it starts with another's key. addresses.py writes such links too.

class Address {
  constructor(place = "", settings = new Map(), print = null) {
    this.place = place;
    // From a result's key to its URLSearchParams.
    this.settings = settings;
    this.print = print;
  }

  static parse(hash) {
    const [, place, query] = hash.match(/^#?([^?]*)\??(.*)$/s);
    const address = new Address(/^[\w-]*$/.test(place) ? place : "");
    for (const [fullName, value] of new URLSearchParams(query)) {
      const [, key = address.result, name] = fullName.match(/^(?:(r\d+)\.)?(.*)$/s);
      if (name === "print") address.print = value;
      else address.settings.set(key, address.of(key)).get(key).append(name, value);
    }
    return address;
  }

  get result() {
    return this.place.match(/^r\d+/)?.[0] ?? "r1";
  }

  of(key) {
    return this.settings.get(key) ?? new URLSearchParams();
  }

  at(place) {
    return new Address(place, this.settings, this.print);
  }

  printing(print) {
    return new Address(this.place, this.settings, print);
  }

  // With some settings of the place's result changed. A list repeats a setting, and null removes it.
  with(changes) {
    const own = new URLSearchParams(this.of(this.result));
    for (const [name, value] of Object.entries(changes)) {
      own.delete(name);
      for (const each of [value ?? []].flat()) own.append(name, each);
    }
    return this.withAll(own);
  }

  withAll(own) {
    return new Address(this.place, new Map(this.settings).set(this.result, own), this.print);
  }

  // A link to a section keeps all settings. One with settings of its own keeps only those named in `kept`.
  following(target, kept) {
    const [moved, asked] = [this.at(target.place), target.of(target.result)];
    if (!target.settings.size) return moved;
    const staying = [...this.of(target.result)].filter(([name]) => kept.includes(name) && !asked.has(name));
    return moved.withAll(new URLSearchParams([...asked, ...staying]));
  }

  toString() {
    const query = new URLSearchParams();
    for (const [key, own] of this.settings) {
      for (const [name, value] of own) query.append(key === this.result ? name : `${key}.${name}`, value);
    }
    if (this.print) query.append("print", this.print);
    return `#${this.place}${String(query) && "?"}${query}`;
  }
}
