; A jump table: a stack machine works out each pixel's formula.
; expect: 7852
%define FRAMES 500
%include "frame.inc"
frame:  mov si, formula
.next:  lodsb
        cbw
        xchg ax, bx
        jmp [operations + bx]
.place: push di
        jmp .next
.time:  push bp
        jmp .next
.number: lodsb
        cbw
        push ax
        jmp .next
.add:   pop ax
        pop dx
        add ax, dx
        push ax
        jmp .next
.xor:   pop ax
        pop dx
        xor ax, dx
        push ax
        jmp .next
.shift: pop cx
        pop ax
        shr ax, cl
        push ax
        jmp .next
.draw:  pop ax
        stosb
        cmp di, 64000
        jne frame
        ret
operations: dw frame.place, frame.time, frame.number, frame.add, frame.xor, frame.shift, frame.draw
formula: db 0, 2, 6, 0, 4, 6, 10, 8, 2, 6, 12
