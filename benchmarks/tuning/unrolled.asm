; Generated code: a routine of 1,280 instructions is written once and draws each row.
; expect: 1FBA
%define FRAMES 30000
%include "frame.inc"
frame:  test bp, bp
        jnz .draw
        push es
        push cs
        pop es
        mov di, routine
        mov cx, 320
.write: mov al, 05h             ; add ax, imm16
        stosb
        imul ax, cx, 77
        stosw
        mov eax, 0AA42D032h     ; xor dl, al / inc dx / stosb
        stosd
        loop .write
        mov al, 0C3h
        stosb
        pop es
        xor di, di
.draw:  mov ax, bp
        xor dx, dx
.row:   call routine
        add ax, dx
        cmp di, 64000
        jne .row
        ret
routine:
